import { sha256 } from '@noble/hashes/sha2.js';
import type { Modifier } from '../generated';
import { expect, test } from 'vitest';
import type { Roll } from '../generated';
import { roll, scenario } from '../samples';
import { throwDice } from './check';
import { fortuneOf, luckOf } from './luck';

const blues = (rolls: Roll[]) => luckOf(rolls, scenario, 'blue');
const many = (count: number, one: Roll) => Array<Roll>(count).fill(one);
const shots = (hits: number, misses: number) => [
  ...many(hits, roll('fire.hit', 0, [4], { needs: 4 })),
  ...many(misses, roll('fire.hit', 0, [3], { needs: 4 })),
];

test('a side’s successes are set against its chances, modifiers included', () => {
  const modifiers: Modifier[] = [['under-fire', -1, 'printed']];
  const { dice, meanFace, tests } = blues([
    roll('fire.hit', 0, [5], { needs: 4 }),
    roll('fire.loss', 2, [3, 4], { needs: 7, modifiers }),
    roll('fire.hit', 1, [6], { needs: 2 }),
  ]);
  expect([dice, meanFace, tests.rolls, tests.rolled]).toEqual([3, 4, 2, 1]);
  expect(tests.expected).toBeCloseTo(3 / 6 + 15 / 36, 12);
  expect(tests.chance).toBeCloseTo(1 - (3 / 6) * (21 / 36), 12);
});

test('a natural 6 succeeds, and counts among the chances, only where the test says so', () => {
  const modifiers: Modifier[] = [['shield-to-the-front', -1, 'house']];
  const luck = (sure_on_six: boolean) =>
    blues([roll('shoot.volley', 0, [6], { needs: 6, modifiers, sure_on_six })]).tests;
  expect(luck(true)).toMatchObject({ rolled: 1, expected: 1 / 6 });
  expect(luck(false)).toMatchObject({ rolled: 0, expected: 0 });
  expect([true, false].map((it) => fortuneOf(luck(it)))).toEqual(['ordinary', 'ordinary']);
});

test('guns count by their table and melees by their pips, and a man’s death is no luck', () => {
  const { tests, melee } = blues([
    roll('guns.effect', 0, [5], { takes: [0, 0, 0, 0, 1, 2] }),
    roll('melee.fate', 0, [6], { needs: 4 }),
    roll('cycle.lot', 0, [6]),
    roll('melee.combat', 0, [1, 1]),
    roll('melee.duel', 0, [2]),
  ]);
  expect(tests).toMatchObject({ rolls: 1, rolled: 1, expected: 2 / 6 });
  expect(melee).toMatchObject({ rolls: 2, rolled: 4 });
  expect(melee.expected).toBeCloseTo(10.5, 12);
  expect(melee.chance).toBeCloseTo(4 / 216, 12);
});

test('the chance is exact for few rolls and for many', () => {
  expect(blues(shots(8, 2)).tests.chance).toBeCloseTo(56 / 1024, 12);
  // The binomial tail from 5,100 of 10,000.
  expect(blues(shots(5100, 4900)).tests.chance).toBeCloseTo(0.0232927638, 8);
});

test.each([
  [0, 0, 'ordinary'],
  [2, 0, 'ordinary'],
  [8, 2, 'somewhat-lucky'],
  [1, 9, 'very-unlucky'],
  [80, 20, 'extreme-lucky'],
  [0, 500, 'extreme-unlucky'],
])('%i hits and %i misses are %s', (hits, misses, fortune) => {
  expect(fortuneOf(blues(shots(hits, misses)).tests)).toBe(fortune);
});

test('fair dice are called unusual no more often than the words say', () => {
  const BATTLES = 600;
  const chances = Array.from({ length: BATTLES }, (_, battle) => {
    const faces = throwDice(sha256(new Uint8Array(battle)), 'luck', 60);
    return blues(faces.map((face, n) => roll('fire.hit', 0, [face], { needs: 2 + (n % 5) }))).tests;
  }).map(({ chance }) => chance);
  const share = (under: number) => chances.filter((it) => it < under).length / BATTLES;
  // Either way counts, so twice the chance is the most.
  expect(share(1 / 6)).toSatisfy((it: number) => it > 0.2 && it < 2 / 6);
  expect(share(1 / 40)).toSatisfy((it: number) => it > 0.01 && it < 2 / 40);
});
