/** How D6 faces are read, as `cycle.dice` has it. */
import type { Report, Roll, Throw } from '../generated';

export const FACES = [1, 2, 3, 4, 5, 6];
const AVERAGE = [2, 3, 3, 4, 4, 5];

export function read(kind: Throw, face: number): number {
  if (kind === 'd3') return Math.ceil(face / 2);
  return kind === 'average' || kind === 'two-average' ? (AVERAGE[face - 1] ?? face) : face;
}

export const rollsOf = ({ entries }: Pick<Report, 'entries'>): Roll[] =>
  entries.flatMap(({ event }) => (event.event === 'rolled' ? event.roll : []));

export const succeeded = ({ test, total, faces }: Roll) =>
  total >= (test.needs ?? Infinity) || (!!test.sure_on_six && faces[0] === 6);

/** The same roll, had its dice shown these faces. */
export function thrownAs(roll: Roll, faces: number[]): Roll {
  const worth = (all: number[]) => all.reduce((sum, face) => sum + read(roll.test.throw, face), 0);
  return { ...roll, faces, total: roll.total - worth(roll.faces) + worth(faces) };
}
