/** Plane geometry for drawing and pointing. What the rules measure, the server measures. */
import type { Pose, Size } from './generated';

export type Point = [number, number];

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, by: number): Point => [a[0] * by, a[1] * by];
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const mix = (a: number, b: number, part: number) => a + (b - a) * part;
export const between = (a: Point, b: Point, part: number) => add(a, times(subtract(b, a), part));
export const clamp = (it: number, least: number, most: number) =>
  Math.min(most, Math.max(least, it));
export const radians = (degrees: number) => (degrees * Math.PI) / 180;
export const normal = (degrees: number) => ((degrees % 360) + 360) % 360;

/** The shorter turn from one facing to another; clockwise is positive. */
export const turnBetween = (from: number, to: number) => normal(to - from + 180) - 180;

/** Degrees clockwise from north. */
export function bearing(from: Point, to: Point): number {
  return normal((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI);
}

/** Clockwise, where y runs north. */
export function turned([x, y]: Point, degrees: number): Point {
  const [sine, cosine] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return [x * cosine + y * sine, y * cosine - x * sine];
}

/** The point so far to the right of a pose, and so far ahead of it. */
export const offset = (pose: Pose, right: number, ahead: number) =>
  add(pose.at, turned([right, ahead], pose.facing));

export const centreOf = (pose: Pose, size: Size) => offset(pose, 0, -size.depth / 2);

export const middleOf = (points: Point[]) =>
  times(points.reduce(add, [0, 0]), 1 / Math.max(1, points.length));

export function nearestInBlock(point: Point, pose: Pose, { width, depth }: Size): Point {
  const [right, ahead] = turned(subtract(point, pose.at), -pose.facing);
  return offset(pose, clamp(right, -width / 2, width / 2), clamp(ahead, -depth, 0));
}

export function distanceToBlock(point: Point, pose: Pose, { width, depth }: Size): number {
  const local = turned(subtract(point, pose.at), -pose.facing);
  return distance(local, [clamp(local[0], -width / 2, width / 2), clamp(local[1], -depth, 0)]);
}

export function segments<T>(points: readonly T[], closed = false): [T, T][] {
  const pairs = points.map((point, index): [T, T] => [
    point,
    points[(index + 1) % points.length] ?? point,
  ]);
  return closed ? pairs : pairs.slice(0, -1);
}

export function distanceToLine(point: Point, line: [Point, Point][]): number {
  let least = Infinity;
  for (const [from, to] of line) {
    const along = subtract(to, from);
    const part = clamp(dot(subtract(point, from), along) / (dot(along, along) || 1), 0, 1);
    least = Math.min(least, distance(point, between(from, to, part)));
  }
  return least;
}

export function encloses(outline: [Point, Point][], [x, y]: Point): boolean {
  const crossed = outline.filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < mix(a[0], b[0], (y - a[1]) / (b[1] - a[1])),
  );
  return crossed.length % 2 === 1;
}

export function bounds(points: Point[]): [Point, Point] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}
