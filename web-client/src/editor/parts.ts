/** The parts of a draft that lie on the table, each of which is some points. */
import { SIDES } from '../armies';
import type { Draft, Side, Sketch } from '../generated';
import { add, bounds, clamp, type Point } from '../geometry';
import { edgeNear } from '../table/dispatches';
import { valueAt, withValue, type Path } from './paths';

export type Part =
  | readonly ['terrain' | 'objectives' | 'units', number]
  | readonly [Side, 'zone' | 'exit' | 'flank_march']
  | readonly ['engine_ground'];

export type Form = 'area' | 'line' | 'point';

export function partsOf(draft: Draft): Part[] {
  const listed = (['terrain', 'objectives', 'units'] as const).flatMap((list) =>
    (draft[list] ?? []).map((_, index): Part => [list, index]),
  );
  const others = SIDES.flatMap((side): Part[] => [
    [side, 'exit'],
    [side, 'flank_march'],
  ]).concat([['engine_ground']]);
  const zones = SIDES.map((side): Part => [side, 'zone']);
  return [...listed, ...zones, ...others.filter((part) => valueAt(draft, part))];
}

export function formOf(draft: Draft, part: Part): Form {
  if (part[0] === 'terrain') return draft.terrain?.[part[1]]?.line ? 'line' : 'area';
  return typeof part[1] === 'number' || part[1] === 'flank_march' ? 'point' : 'area';
}

function pathOfPoints(draft: Draft, part: Part): Path {
  const form = formOf(draft, part);
  return form === 'point' ? [...part, 'at'] : part[0] === 'terrain' ? [...part, form] : part;
}

/** A zone that the draft does not give is the server's. */
export function pointsOf(draft: Draft, sketch: Sketch, part: Part): Point[] {
  const given = valueAt(draft, pathOfPoints(draft, part));
  if (!given) return part[1] === 'zone' ? sketch.scenario.armies[part[0]].zone : [];
  return formOf(draft, part) === 'point' ? [given as Point] : (given as Point[]);
}

export const withPoints = (draft: Draft, part: Part, points: Point[]) =>
  withValue(draft, pathOfPoints(draft, part), formOf(draft, part) === 'point' ? points[0] : points);

export const fewestPoints = (form: Form) => ({ area: 3, line: 2, point: 1 })[form];

const tidy = (length: number) => Math.round(length * 100) / 100;

/** On the table, and to the nearest half centimetre. */
export function snapped({ table }: Draft, [x, y]: Point): Point {
  const within = (at: number, most: number) => clamp(Math.round(at * 2) / 2, 0, most);
  return [within(x, table.width), within(y, table.depth)];
}

/** Moves these parts together, and no farther than keeps on the table what is on it. */
export function shifted(draft: Draft, sketch: Sketch, parts: Part[], [x, y]: Point): Draft {
  const [least, most] = bounds(parts.flatMap((part) => pointsOf(draft, sketch, part)));
  const within = (by: number, axis: 0 | 1, side: number) =>
    clamp(Math.round(by * 2) / 2, Math.min(0, -least[axis]), Math.max(0, side - most[axis]));
  const by: Point = [within(x, 0, draft.table.width), within(y, 1, draft.table.depth)];
  if (by[0] === 0 && by[1] === 0) return draft;
  return parts.reduce((moved, part) => {
    const points = pointsOf(draft, sketch, part).map((at) => add(at, by).map(tidy) as Point);
    // A flank march comes in on an edge, wherever it is let go.
    const isMarch = part[1] === 'flank_march';
    return withPoints(moved, part, isMarch ? points.map((at) => edgeNear(draft, at).at) : points);
  }, draft);
}
