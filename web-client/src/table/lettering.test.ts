import { expect, test } from 'vitest';
import { layOut, type Label, type Place } from './lettering';
import { around, meet, Room } from './room';

const label = (key: string, ...places: Place[]): Label => ({
  key,
  text: key,
  size: 10,
  font: '',
  colour: '',
  places: () => places,
});
const room = () =>
  new Room([
    [0, 0],
    [200, 200],
  ]);
const lay = (labels: Label[], open = room(), chosen?: Map<string, number>) =>
  layOut(labels, open, () => 40, chosen).map(({ label, patch }) => [label.key, ...patch.at]);
const [here, there]: [Place, Place] = [{ at: [50, 50] }, { at: [50, 100] }];

test('lines that slant side by side do not meet, and lines that cross do', () => {
  const line = { ...around([0, 0], 50, 3), slant: 45 };
  expect(meet(line, { ...line, at: [10, 0] })).toBe(false);
  expect(meet(line, { ...line, at: [20, 20] })).toBe(true);
  expect(meet(line, { ...line, at: [10, 0], slant: -45 })).toBe(true);
});

test('a name gives way to an earlier one, and is left out where nothing is free', () => {
  const labels = ['a', 'b', 'c'].map((key) => label(key, here, there));
  expect(lay(labels)).toEqual([
    ['a', 50, 50],
    ['b', 50, 100],
  ]);
});

test('a name keeps off troops and the edge, unless it insists', () => {
  const taken = room();
  taken.take(around([70, 50], 5));
  const name = label('a', here, { at: [10, 100] });
  expect(lay([name], taken)).toEqual([]);
  expect(lay([{ ...name, insists: true }], taken)).toEqual([['a', 50, 50]]);
});

test('a name that has moved over stays there while it can', () => {
  const chosen = new Map<string, number>();
  lay([label('a', here), label('b', here, there)], room(), chosen);
  expect(lay([label('b', here, there)], room(), chosen)).toEqual([['b', 50, 100]]);
});
