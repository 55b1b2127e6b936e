/** Which parts of the screen are taken, so that lettering can keep off them. */
import { radians, type Point } from '../geometry';

/** A rectangle in pixels, turned clockwise about its middle by `slant` degrees. */
export interface Patch {
  at: Point;
  half: Point;
  slant?: number;
}

export const around = (at: Point, across: number, down = across): Patch => ({
  at,
  half: [across, down],
});

/** How far a patch reaches from its middle, along a line that slants so. */
export function reachOf({ half, slant = 0 }: Patch, along: number): number {
  const angle = radians(along - slant);
  return Math.abs(half[0] * Math.cos(angle)) + Math.abs(half[1] * Math.sin(angle));
}

export function meet(one: Patch, other: Patch): boolean {
  const [x, y] = [other.at[0] - one.at[0], other.at[1] - one.at[1]];
  const farthest = one.half[0] + one.half[1] + other.half[0] + other.half[1];
  if (Math.abs(x) > farthest || Math.abs(y) > farthest) return false;
  // Two rectangles that are apart are so along a side of one of them.
  const overlap = (along: number) =>
    Math.abs(x * Math.cos(radians(along)) + y * Math.sin(radians(along))) <
    reachOf(one, along) + reachOf(other, along);
  return [one, other].every(({ slant = 0 }) => overlap(slant) && overlap(slant + 90));
}

export class Room {
  readonly #taken: Patch[] = [];

  /** `open` is the part of the screen that may be written on, from corner to corner. */
  constructor(private readonly open: [least: Point, most: Point]) {}

  take(...patches: Patch[]) {
    this.#taken.push(...patches);
  }

  isTaken(patch: Patch): boolean {
    return this.#taken.some((other) => meet(patch, other));
  }

  /** Whether it is wholly in the open, and covers nothing. */
  isFree(patch: Patch): boolean {
    const isWithin = (axis: 0 | 1) => {
      const reach = reachOf(patch, 90 * axis);
      const [least, most] = this.open;
      return patch.at[axis] - reach >= least[axis] && patch.at[axis] + reach <= most[axis];
    };
    return isWithin(0) && isWithin(1) && !this.isTaken(patch);
  }
}
