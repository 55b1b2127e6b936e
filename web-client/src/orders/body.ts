/** Several units as one body: their places when it wheels or forms abreast, and their pace. */
import type { Pose } from '../generated';
import { add, offset, subtract, turned, type Point } from '../geometry';

export interface Member {
  pose: Pose;
  width: number;
}

/** Centimetres between neighbours in a line. */
const INTERVAL = 1.5;

const local = (front: Pose, point: Point) => turned(subtract(point, front.at), -front.facing);

export const swung = (pose: Pose, pivot: Point, degrees: number): Pose => ({
  at: add(pivot, turned(subtract(pose.at, pivot), degrees)),
  facing: pose.facing + degrees,
});

/** The end of its front that stands fast when it wheels so far clockwise. */
export function pivotOf(members: Member[], front: Pose, degrees: number): Point {
  const side = degrees < 0 ? -1 : 1;
  const corners = members.map(({ pose, width }) => offset(pose, (side * width) / 2, 0));
  const outward = (corner: Point) => side * local(front, corner)[0];
  return corners.reduce((best, it) => (outward(it) > outward(best) ? it : best), front.at);
}

/** Side by side, level with the foremost, in the order in which they stand from the left. */
export function abreast(members: Member[], front: Pose): Pose[] {
  const across = ({ pose }: Member) => local(front, pose.at)[0];
  const ahead = Math.max(...members.map(({ pose }) => local(front, pose.at)[1]));
  const ranked = members.toSorted((a, b) => across(a) - across(b));
  const room = (some: Member[]) => some.reduce((sum, { width }) => sum + width + INTERVAL, 0);
  return members.map((member) => {
    const left = room(ranked.slice(0, ranked.indexOf(member)));
    const right = left + (room([member]) - room(members)) / 2;
    return { at: offset(front, right, ahead), facing: front.facing };
  });
}

/**
 * How far each goes in a cycle for all to arrive together. One that is far slower than the rest,
 * such as a gun pushed by hand, is left to follow as it can.
 */
export function paces(legs: { length: number; speed: number }[]): (number | undefined)[] {
  const speeds = legs.map(({ speed }) => speed).sort((a, b) => a - b);
  const usual = speeds[Math.floor((speeds.length - 1) / 2)] ?? 0;
  const keepsUp = ({ speed }: { speed: number }) => speed > 0 && speed >= usual / 3;
  const cycles = Math.max(0, ...legs.filter(keepsUp).map(({ length, speed }) => length / speed));
  return legs.map((leg) =>
    keepsUp(leg) && leg.length > 0
      ? Math.ceil((100 * leg.length) / cycles - 1e-6) / 100
      : undefined,
  );
}
