/** How a table is laid out on paper. Lengths are the table's centimetres, unless they say otherwise. */
import type { Feature, Size } from '../../generated';
import { bounds, between, type Point } from '../../geometry';

/** In millimetres: what A4 and Letter both have for the table, within the margins and the rulers. */
const ROOM = { width: 170, depth: 140 };
const SCALES = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100];
const SQUARES = [10, 20, 30, 50, 100, 200];
/** In millimetres: a smaller square of the grid would crowd its figures. */
const LEAST_SQUARE = 13;

export interface Plan {
  /** It is drawn 1 to this. */
  scale: number;
  square: number;
}

export function planOf({ width, depth }: Size): Plan {
  const least = 10 * Math.max(width / ROOM.width, depth / ROOM.depth);
  const scale = SCALES.find((it) => it >= least) ?? Math.ceil(least);
  const square = SQUARES.find((it) => (10 * it) / scale >= LEAST_SQUARE) ?? width;
  return { scale, square };
}

/** Where the grid's lines cross an edge, from its start to its end. */
export const marks = (length: number, square: number) =>
  Array.from({ length: Math.floor(length / square) + 1 }, (_, index) => index * square);

/** Where a feature's number is written: amid an area, and part of the way along a line. */
export function spotOf({ shape }: Feature): Point {
  if ('area' in shape) return between(...bounds(shape.area), 0.5);
  const at = Math.floor((shape.line.length - 1) / 4);
  const [from = [0, 0], to = from] = shape.line.slice(at);
  return between(from, to, 0.3);
}

/** Objectives are lettered, as the ground is numbered. */
export const letterOf = (index: number) =>
  String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));
