import { expect, test } from 'vitest';
import type { Point } from '../../generated';
import { along, apart, layOut, scatter } from './layout';

const many = (count: number, at: (index: number) => Point) =>
  Array.from({ length: count }, (_, it) => at(it));
const MAPS: Record<string, Point[]> = {
  'three in a row': many(3, (it) => [it * 100, 0]),
  'a hundred at random': many(100, (it) => [scatter(it, 1) * 9000, scatter(it, 2) * 6000]),
  'twenty on one spot': many(20, () => [5, 5]),
  'a crowd and one far off': [...many(30, (it) => [it % 6, Math.floor(it / 6)]), [1e6, 1e6]],
};

test.each(Object.entries(MAPS))('of %s, no two overlap and all are on the sheet', (_, points) => {
  for (const frame of [
    [360, 400],
    [830, 650],
  ] satisfies Point[]) {
    const { size, spots } = layOut(points, frame);
    const gaps = spots.flatMap((one, at) => spots.slice(at + 1).map((it) => apart(one, it)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.999);
    const edges = spots.flatMap(([x, y]) => [x, y, size[0] - x, size[1] - y]);
    expect(Math.min(...edges)).toBeGreaterThan(50);
    expect(Math.max(...size)).toBeLessThan(5000);
  }
});

test('a small map fills its frame, with north at the top', () => {
  const { size, spots } = layOut(
    [
      [0, 0],
      [100, 100],
    ],
    [800, 600],
  );
  expect(size).toEqual([800, 600]);
  expect(spots.map(([x, y]) => [x < 100, y < 100])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a road bends alike from either end, so that a march follows it both ways', () => {
  const [one, other]: [Point, Point] = [
    [0, 0],
    [300, 100],
  ];
  const [x, y] = along(other, one, 0.8);
  expect(along(one, other, 0.2)).toEqual([expect.closeTo(x), expect.closeTo(y)]);
});
