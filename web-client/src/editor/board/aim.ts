/** What lies under a point of the map: a handle of what is selected, or a part. */
import { add, between, bounds, distance, distanceToLine, encloses } from '../../geometry';
import { offset, segments, subtract, type Point } from '../../geometry';
import { pieceAt } from '../../table/scene';
import type { Editor } from '../editor.svelte';
import { formOf, type Part } from '../parts';
import type { Standing } from './picture';

/** Dragging a `gap` makes a new corner there, after corner number `corner`. */
export interface Grip {
  kind: 'corner' | 'gap' | 'turn' | 'radius';
  part: Part;
  corner: number;
  at: Point;
}

/** In pixels: how far ahead of a unit its handle is, and the shortest edge that has one. */
const AHEAD = 30;
const ROOMY = 36;

export function gripsOf(editor: Editor): Grip[] {
  const [part, another] = editor.selection;
  if (!part || another) return [];
  const [points, { scale }] = [editor.pointsOf(part), editor.lens.camera];
  const [form, [at = [0, 0] as Point]] = [formOf(editor.shown, part), points];
  if (part[0] === 'units') {
    const ahead = offset({ at, facing: editor.facingOf(part[1]) }, 0, AHEAD / scale);
    return [{ kind: 'turn', part, corner: 0, at: ahead }];
  }
  if (part[0] === 'objectives') {
    const radius = editor.shown.objectives?.[part[1]]?.radius ?? 0;
    return [{ kind: 'radius', part, corner: 0, at: add(at, [radius, 0]) }];
  }
  if (form === 'point') return [];
  const corners = points.map((at, corner): Grip => ({ kind: 'corner', part, corner, at }));
  const gaps = segments(points, form === 'area').flatMap(([from, to], corner): Grip[] =>
    distance(from, to) * scale < ROOMY
      ? []
      : [{ kind: 'gap', part, corner, at: between(from, to, 0.5) }],
  );
  return [...corners, ...gaps];
}

/** `slack` is in centimetres. */
export function gripAt(editor: Editor, at: Point, slack: number): Grip | undefined {
  const near = gripsOf(editor).filter((grip) => distance(grip.at, at) <= slack);
  return near.sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}

/** Troops first, then flags, then lines and zones, and then the smallest area. */
export function partAt(editor: Editor, pieces: Standing[], at: Point, slack: number) {
  const piece = pieceAt(pieces, at, slack / 2);
  const unit = pieces.find(({ id }) => id === piece?.id);
  if (unit) return ['units', unit.index] as const;
  const hits = editor.parts.flatMap((part) => {
    if (part[0] === 'units') return [];
    const [points, form] = [editor.pointsOf(part), formOf(editor.shown, part)];
    const edges = segments(points, form !== 'line');
    const isOnEdge = distanceToLine(at, edges) <= (form === 'point' ? 2 * slack : slack);
    // A zone is taken by its outline, so that the ground in it can be.
    const isFilled = form === 'area' && part[0] === 'terrain';
    if (!isOnEdge && !(isFilled && encloses(edges, at))) return [];
    const [least, most] = bounds(points);
    const [width, depth] = subtract(most, least);
    const rank = form === 'point' ? -3 : form === 'line' ? -2 : isFilled ? width * depth : -1;
    return { part, rank };
  });
  return hits.sort((a, b) => a.rank - b.rank)[0]?.part;
}
