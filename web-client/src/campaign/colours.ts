/** Each of 64 factions has arms of its own, which differ in greyscale by their charge. */
import type { FactionId } from '../generated';

const COLOURS = [
  '#1e3a6e',
  '#b93c27',
  '#2f6135',
  '#8a6110',
  '#5d3673',
  '#1c6570',
  '#3a332b',
  '#9a3560',
];

/** In silver, on a shield 16 wide and 18 high. */
const CHARGES = [
  '',
  'M0 0h4l12 13v5L0 4z',
  'M6 0h4v6h6v4h-6v8H6v-8H0V6h6z',
  'M0 0h8v18H0z',
  'M0 12l8-8 8 8v5L8 9l-8 8z',
  'M0 5h16v5H0z',
  'M8 4a4 4 0 100 8 4 4 0 000-8',
  'M0 0h8v18h8V8H0z',
];

export const colourOf = (faction: FactionId) => COLOURS[faction % COLOURS.length] ?? '';
export const chargeOf = (faction: FactionId) =>
  CHARGES[(faction + Math.floor(faction / COLOURS.length)) % CHARGES.length] ?? '';
