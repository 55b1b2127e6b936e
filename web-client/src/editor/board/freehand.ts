/** Turns a stroke of the hand into a few corners. */
import { between, distanceToLine, segments, subtract, type Point } from '../../geometry';

/** Keeps only the corners that lie farther than `slack` from the line of the others. */
export function simplified(stroke: Point[], slack: number): Point[] {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || stroke.length < 3) return stroke;
  const gaps = stroke.map((point) => distanceToLine(point, [[first, last]]));
  const widest = gaps.indexOf(Math.max(...gaps));
  if ((gaps[widest] ?? 0) <= slack) return [first, last];
  const before = simplified(stroke.slice(0, widest + 1), slack);
  return [...before.slice(0, -1), ...simplified(stroke.slice(widest), slack)];
}

const cross = (a: Point, b: Point) => a[0] * b[1] - a[1] * b[0];

function crossing([a, b]: [Point, Point], [c, d]: [Point, Point]): Point | undefined {
  const [one, other, apart] = [subtract(b, a), subtract(d, c), subtract(c, a)];
  const parts = [cross(apart, other), cross(apart, one)].map((it) => it / cross(one, other));
  return parts.every((it) => it >= 0 && it <= 1) ? between(a, b, parts[0] ?? 0) : undefined;
}

/** A hand that closes a ring runs on past its start. This is the ring without its tails. */
export function ringOf(corners: Point[]): Point[] {
  const edges = segments(corners);
  for (const [first, edge] of edges.entries()) {
    for (let last = edges.length - 1; last > first + edges.length / 2; last--) {
      const at = last > first + 1 && crossing(edge, edges[last] ?? edge);
      if (at) return [at, ...corners.slice(first + 1, last + 1)];
    }
  }
  return corners;
}
