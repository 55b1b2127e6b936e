/** Where places are drawn, in pixels. Names keep their size, so a crowded map grows instead. */
import type { Point } from '../../generated';

/** The room of one place: its forces above, and its name below. */
const PLOT: Point = [100, 96];
const MARGIN: Point = [62, 66];
/** No rule reads a distance, so a map may be stretched this much to fill its frame. */
const MOST_STRETCH = 1.6;
const MOST_SIDE = 4000;

export type Layout = { size: Point; spots: Point[] };

/** In plots: under 1, two places overlap. */
export const apart = (one: Point, other: Point) =>
  Math.max(Math.abs(one[0] - other[0]) / PLOT[0], Math.abs(one[1] - other[1]) / PLOT[1]);

function bounds(points: Point[]): [least: Point, span: Point] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const least: Point = [Math.min(...xs), Math.min(...ys)];
  return [least, [Math.max(...xs) - least[0], Math.max(...ys) - least[1]]];
}

/** The scale at which half the places are clear of their nearest neighbour. */
function legibleScale(points: Point[]): number {
  const nearest = points
    .map((one) => Math.min(...points.map((other) => apart(one, other) || Infinity)))
    .sort((one, other) => one - other);
  return 1 / (nearest[Math.floor(nearest.length / 2)] ?? Infinity);
}

/** The nearest spot that is clear of those already taken. */
function clearOf(taken: Point[], [x, y]: Point): Point {
  for (let reach = 0; ; reach += 8) {
    for (let turn = 0; turn < 12; turn++) {
      const angle = (turn * Math.PI) / 6;
      const spot: Point = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
      if (taken.every((other) => apart(spot, other) >= 1)) return spot;
    }
  }
}

/** North is up. The sheet is never smaller than its `frame`. */
export function layOut(points: Point[], frame: Point): Layout {
  const [, span] = bounds(points);
  const fit = (axis: 0 | 1) => Math.max(1, frame[axis] - 2.4 * MARGIN[axis]) / (span[axis] || 1);
  const least = Math.min(legibleScale(points), MOST_SIDE / Math.max(...span, 1));
  const scale = (axis: 0 | 1) =>
    Math.max(least, Math.min(fit(axis), fit(axis ? 0 : 1) * MOST_STRETCH));
  const spots: Point[] = [];
  for (const [x, y] of points) spots.push(clearOf(spots, [x * scale(0), -y * scale(1)]));

  const [corner, extent] = bounds(spots);
  const side = (axis: 0 | 1) => Math.max(frame[axis], Math.ceil(extent[axis] + 2 * MARGIN[axis]));
  const centred = (spot: Point, axis: 0 | 1) =>
    spot[axis] - corner[axis] + (side(axis) - extent[axis]) / 2;
  return { size: [side(0), side(1)], spots: spots.map((it) => [centred(it, 0), centred(it, 1)]) };
}

/** A number from 0 to 1 that is always the same for its seeds. */
export function scatter(...seeds: number[]): number {
  const mixed = Math.sin(seeds.reduce((sum, it) => sum * 31.7 + it * 12.9898, 7)) * 43758.5453;
  return mixed - Math.floor(mixed);
}

/** A road bends a little, and alike from either end. It may be followed `aside` px to its right. */
export function along(from: Point, to: Point, part: number, aside = 0): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) || 1;
  // This wave is the same turned end for end.
  const bend = Math.sin(2 * Math.PI * part) * Math.min(9, length / 24) + aside;
  return [from[0] + dx * part - (dy / length) * bend, from[1] + dy * part + (dx / length) * bend];
}

/** A road's path, less `short` px at each end. */
export function course(from: Point, to: Point, short = 0, aside = 0): string {
  const cut = Math.min(0.35, short / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1));
  const steps = Array.from({ length: 21 }, (_, step) => cut + ((1 - 2 * cut) * step) / 20);
  return `M${steps.map((it) => along(from, to, it, aside).map((n) => n.toFixed(1))).join('L')}`;
}
