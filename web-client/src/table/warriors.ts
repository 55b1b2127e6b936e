/** Medieval figures seen from above, in centimetres, each facing up from the middle of its base. */
import type { Arms, Kind, Side } from '../generated';
import { radians, type Point } from '../geometry';
import { aside, circle, CREAM, fill, GOLD, INK, stroke, trace, type Pen } from '../map/pen';
import { HORSES, oval, rod } from './figures';

/** All that sets one figure apart from another. */
export interface Guise {
  side: Side;
  kind: Kind;
  arms: Arms;
  shield?: 'shield' | 'pavise';
  knight: boolean;
  leader: boolean;
  bareheaded: boolean;
  /** His weapon is drawn back for the next blow. */
  windingUp: boolean;
  /** Which of the horses' colours. */
  hide: number;
}

const [WOOD, STEEL, IRON, LEATHER] = ['#7a5528', '#e4e9ec', '#59616a', '#b98d55'];
/** Lighter than the coats, or blue would be lost in a figure's outline, and red too near it in grey. */
const CLOTH: Record<Side, string> = { blue: '#2b509a', red: '#e9694d' };
const DEVICE: Record<Side, string> = { blue: CREAM, red: '#f7d354' };

/** From the hand to the tip. Pikes are foreshortened, as if held aslant. */
export const LENGTHS: Record<Arms, number> = {
  knife: 0.5,
  sword: 1.05,
  spear: 1.8,
  lance: 3.2,
  'pike-3': 2.9,
  'pike-5': 4,
  'pike-7': 5.1,
  mace: 0.85,
  axe: 0.95,
  hammer: 0.9,
  halberd: 1.6,
  bow: 0.8,
  crossbow: 0.8,
  handgun: 1.1,
};

export const isMounted = (kind: Kind) => kind === 'medium-horse' || kind === 'heavy-horse';

function shape(pen: Pen, colour: string, ...corners: Point[]) {
  trace(pen, corners, true);
  fill(pen, colour);
  stroke(pen, INK, 0.04);
}

function plank(pen: Pen, colour: string, ...box: [number, number, number, number]) {
  pen.beginPath();
  pen.roundRect(...box, 0.08);
  fill(pen, colour);
  stroke(pen, INK, 0.05);
}

function bow(pen: Pen, half: number, tip: number, colour: string) {
  rod(pen, -0.3, 0.1, tip - 0.1, WOOD, half < 0.5 ? 0.14 : 0.05);
  trace(pen, [
    [-0.3 - half, tip + 0.4],
    [-0.3, -0.1],
    [half - 0.3, tip + 0.4],
  ]);
  stroke(pen, INK, 0.025);
  pen.beginPath();
  pen.moveTo(-0.3 - half, tip + 0.4);
  pen.quadraticCurveTo(-0.3, tip - 0.2, half - 0.3, tip + 0.4);
  stroke(pen, colour, 0.1);
}

/** From the hand, pointing up. */
function weapon(pen: Pen, { arms, side }: Guise) {
  const tip = -LENGTHS[arms];
  if (arms === 'bow') return bow(pen, 0.68, tip, WOOD);
  if (arms === 'crossbow') return bow(pen, 0.45, tip, IRON);
  if (arms === 'handgun') {
    rod(pen, 0, 0.6, -0.3, WOOD, 0.12);
    return rod(pen, 0, -0.3, tip, INK, 0.19);
  }
  if (arms === 'knife' || arms === 'sword') {
    shape(
      pen,
      STEEL,
      [-0.07, -0.1],
      [-0.06, tip + 0.15],
      [0, tip],
      [0.06, tip + 0.15],
      [0.07, -0.1],
    );
    return plank(pen, GOLD, -0.18, -0.14, 0.36, 0.08);
  }
  rod(pen, 0, Math.min(0.8, -tip / 3), tip + 0.2, WOOD, 0.085);
  if (arms === 'mace') return oval(pen, 0, tip + 0.1, 0.17, 0.19, IRON);
  if (arms === 'hammer') return plank(pen, IRON, -0.22, tip, 0.44, 0.22);
  if (arms === 'axe' || arms === 'halberd') {
    const top = arms === 'axe' ? tip : tip + 0.35;
    shape(pen, STEEL, [-0.1, top + 0.2], [0.32, top - 0.04], [0.32, top + 0.44]);
  }
  if (arms === 'lance') shape(pen, CLOTH[side], [0, tip + 0.45], [0.45, tip + 1], [0, tip + 0.9]);
  if (arms !== 'axe')
    shape(pen, STEEL, [0, tip], [0.09, tip + 0.3], [0, tip + 0.4], [-0.09, tip + 0.3]);
}

/** Tilted to show its device: a cross for blue, and a chevron for red. */
function shield(pen: Pen, { side, shield }: Guise) {
  pen.beginPath();
  if (shield === 'pavise') pen.roundRect(-0.42, -0.3, 0.84, 0.5, 0.1);
  else {
    pen.moveTo(-0.28, 0.26);
    pen.quadraticCurveTo(-0.32, -0.2, 0, -0.4);
    pen.quadraticCurveTo(0.32, -0.2, 0.28, 0.26);
    pen.closePath();
  }
  stroke(pen, INK, 0.14);
  fill(pen, CLOTH[side]);
  stroke(pen, CREAM, 0.05);
  pen.beginPath();
  for (const across of [-0.2, 0.2]) {
    pen.moveTo(across, side === 'blue' ? 0.03 : -0.1);
    pen.lineTo(0, side === 'blue' ? 0.03 : 0.12);
  }
  stroke(pen, DEVICE[side], 0.1);
  if (side === 'blue') rod(pen, 0, -0.26, 0.19, DEVICE.blue, 0.1);
}

function man(pen: Pen, guise: Guise) {
  const { kind, side, bareheaded } = guise;
  const isHeavy = !bareheaded && (kind === 'heavy-foot' || kind === 'heavy-horse');
  const isLight = bareheaded || kind === 'light-foot' || kind === 'engine' || kind === 'wagon';
  aside(pen, () => {
    pen.translate(isMounted(kind) ? 0.58 : 0.42, -0.12);
    pen.rotate(radians(guise.windingUp ? 125 : -3));
    weapon(pen, guise);
  });
  oval(pen, 0, 0.12, 0.58, 0.37, CLOTH[side]);
  if (isHeavy) for (const x of [-0.46, 0.46]) oval(pen, x, 0.08, 0.14, 0.17, STEEL);
  if (guise.leader) oval(pen, 0, 0.02, 0.31, 0.31, GOLD);
  oval(pen, 0, 0.02, 0.21, 0.23, isLight ? LEATHER : isHeavy ? STEEL : '#aeb6bd');
  if (guise.knight) rod(pen, 0, -0.06, 0.42, '#ffffff', 0.13);
  if (!guise.shield) return;
  aside(pen, () => {
    pen.translate(-0.4, -0.36);
    pen.rotate(radians(guise.shield === 'pavise' ? 0 : -25));
    shield(pen, guise);
  });
}

function horse(pen: Pen, { kind, side, hide }: Guise) {
  const colour = HORSES[hide] ?? INK;
  rod(pen, 0, 1.4, 1.9, INK, 0.17);
  oval(pen, 0, 0.35, 0.56, 1.2, colour);
  if (kind === 'heavy-horse') {
    oval(pen, 0, 0.35, 0.72, 1.28, CLOTH[side]);
    pen.beginPath();
    pen.ellipse(0, 0.35, 0.6, 1.16, 0, 0, 2 * Math.PI);
    stroke(pen, DEVICE[side], 0.08);
  }
  oval(pen, 0, -1.2, 0.25, 0.66, colour);
  rod(pen, 0, -1.15, -0.55, INK, 0.1);
  if (kind === 'heavy-horse') oval(pen, 0, -1.52, 0.15, 0.3, STEEL);
  oval(pen, 0, 0.15, 0.5, 0.55, '#4a2f18');
}

function wheels(pen: Pen, across: number, along: number) {
  plank(pen, WOOD, -across, along - 0.1, 2 * across, 0.2);
  for (const x of [-across, across]) rod(pen, x, along - 0.65, along + 0.65, INK, 0.24);
}

function wagon(pen: Pen, guise: Guise) {
  for (const along of [-1.2, 1.7]) wheels(pen, 1.75, along);
  rod(pen, 0, -2.8, -2, WOOD, 0.16);
  plank(pen, LEATHER, -1.45, -2.2, 2.9, 4.9);
  plank(pen, '#efe4c6', -1.35, -0.9, 2.7, 3.5);
  for (const along of [-0.5, 0.75, 2]) plank(pen, CLOTH[guise.side], -1.35, along, 2.7, 0.24);
  pen.translate(0, -1.5);
  man(pen, guise);
}

export function warrior(pen: Pen, guise: Guise) {
  if (guise.kind === 'wagon') return wagon(pen, guise);
  const mounted = isMounted(guise.kind);
  pen.beginPath();
  pen.ellipse(0, mounted ? 0.1 : 0.08, mounted ? 0.92 : 0.7, mounted ? 1.85 : 0.58, 0, 0, 7);
  fill(pen, `${INK}26`);
  if (mounted) horse(pen, guise);
  man(pen, guise);
}

/** A barrel on its bed, or roped on a cart for the road. */
export function engine(pen: Pen, assembled: boolean) {
  for (const along of assembled ? [-0.9] : [-1.3, 1.5]) wheels(pen, 1.05, along);
  plank(pen, LEATHER, -0.75, -2, 1.5, 4.5);
  plank(pen, IRON, -0.3, 0, 0.6, 1.4);
  plank(pen, IRON, -0.5, assembled ? -2.7 : -1.8, 1, assembled ? 2.9 : 2);
  for (const along of [-1.5, -0.8, -0.1])
    plank(pen, assembled ? INK : CREAM, -0.55, along, 1.1, 0.12);
  if (assembled) plank(pen, WOOD, -1.1, -2.15, 2.2, 0.22);
}

export function fallenMan(pen: Pen, side: Side) {
  trace(pen, [
    [-0.3, 0.95],
    [0, 0.2],
    [0.25, 0.9],
  ]);
  stroke(pen, '#5a4630', 0.2);
  trace(pen, [
    [-0.6, -0.5],
    [0, -0.2],
    [0.58, 0.1],
  ]);
  stroke(pen, CLOTH[side], 0.18);
  oval(pen, 0, 0, 0.28, 0.42, CLOTH[side]);
  circle(pen, [0, -0.58], 0.19);
  fill(pen, '#8d949a');
}

/** It stands upright on the screen: square for blue, and swallow-tailed for red. */
export function banner(pen: Pen, side: Side) {
  const notch = side === 'red' ? 0.9 : 1.3;
  rod(pen, 0, 0, -2.2, INK, 0.09);
  shape(pen, CLOTH[side], [0, -2.1], [1.3, -2.1], [notch, -1.65], [1.3, -1.2], [0, -1.2]);
  rod(pen, 0.45, -2.02, -1.28, DEVICE[side], 0.16);
  plank(pen, DEVICE[side], 0.03, -1.73, notch - 0.08, 0.16);
  oval(pen, 0, -2.24, 0.11, 0.11, GOLD);
}
