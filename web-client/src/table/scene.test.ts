import { expect, test } from 'vitest';
import { add, distance, distanceToBlock, type Point } from '../geometry';
import type { Pairing } from './men';
import { centre, clashesOf, pieceAt, type Piece } from './scene';
import { standAside } from './generals';

function piece(id: number, at: Point, facing: number, rest: Partial<Piece> = {}): Piece {
  const size = rest.arm === 'general' ? { width: 2, depth: 3 } : { width: 18, depth: 1.5 };
  const troops = { kind: 'line-infantry', formation: 'line', figures: 12, files: 12 } as const;
  const pose = { at, facing };
  return {
    id,
    side: 'blue',
    arm: 'foot',
    pose,
    size,
    statuses: [],
    stands: [],
    ...troops,
    ...rest,
  };
}

const line = piece(0, [50, 50], 0);
const general = (id: number, at: Point) => piece(id, at, 0, { arm: 'general' });

test('generals who stand on a unit are shown clear of it and of each other, and picked there', () => {
  const pieces = [line, general(1, [50, 51]), general(2, [50, 51]), general(3, [90, 90])];
  const [, one, other, apart] = standAside(pieces).map(({ spot }) => spot);
  if (!one || !other) throw new Error('they have not stepped aside');
  for (const spot of [one, other])
    expect(distanceToBlock(spot, line.pose, line.size)).toBeGreaterThan(1.7);
  expect(distance(one, other)).toBeGreaterThan(3.4);
  expect(apart).toBeUndefined();
  expect([one, other, centre(line)].map((at) => pieceAt(pieces, at, 1)?.id)).toEqual([1, 2, 0]);
});

test('a general is picked where he is shown, though the unit that he covers is not wanted', () => {
  const pieces = [line, general(1, [50, 51])];
  const spot = standAside(pieces)[1]?.spot ?? [NaN, NaN];
  const picked = (at: Point) => pieceAt(pieces, at, 0.5, ({ id }) => id === 1)?.id;
  expect([spot, centre(line)].map(picked)).toEqual([1, undefined]);
});

test('from close by, a general is picked anywhere on his base', () => {
  const alone = general(1, [90, 90]);
  const picked = (right: number) => pieceAt([alone], add(centre(alone), [right, 0]), 0.25)?.id;
  expect([1.8, 2.5].map(picked)).toEqual([1, undefined]);
});

test('each two units in a melee are marked where they touch, with duels or without', () => {
  const pieces = [
    { ...line, fighting: [1, 2] },
    piece(1, [36, 50], 180, { fighting: [0] }),
    piece(2, [64, 50], 180, { fighting: [0] }),
  ];
  const men: Pairing['men'] = [
    { unit: 0, man: 0 },
    { unit: 2, man: 0 },
  ];
  const clashes = clashesOf({ pieces, pairings: [{ men, score: [0, 0] }] });
  expect(clashes.map(({ at, hasDuels }) => [...at.map(Math.round), hasDuels])).toEqual([
    [41, 50, false],
    [59, 50, true],
  ]);
});
