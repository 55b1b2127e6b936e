import { expect, test } from 'vitest';
import { asCycles, parse } from './figures';
import { keyFor, keysOf, valueAt, withValue } from './overrides';

const standard = { fire: { musket: { zone: 5 } }, zones: [{ from: 3, edges: [20, 50] }] };

test('a value is set and put back, and leaves nothing behind', () => {
  const rules = withValue(undefined, standard, 'fire.musket.zone', 6);
  expect(rules).toEqual({ fire: { musket: { zone: 6 } } });
  expect(withValue(rules, standard, 'fire.musket.zone')).toBeUndefined();
});

test('one item of a list takes the whole list with it, and changes neither original', () => {
  const first = withValue(undefined, standard, 'zones.0.edges.1', 60);
  const second = withValue(first, standard, 'zones.0.from', 4);
  expect(second).toEqual({ zones: [{ from: 4, edges: [20, 60] }] });
  expect([valueAt(first, 'zones.0.from'), valueAt(standard, 'zones.0.edges.1')]).toEqual([3, 50]);
  expect(withValue(first, standard, 'zones.0.edges.1')).toBeUndefined();
  expect(keysOf({ ...second, a: { b: 1 } })).toEqual(['zones', 'a.b']);
});

test('a kind of terrain gets a key of its own, whatever it is called', () => {
  const names = ['Sunken road', 'Wood', 'Топь', '<>', 'Printed'];
  const keys = ['sunken-road', 'wood-2', 'топь', 'ground', 'printed-2'];
  expect(names.map((name) => keyFor(name, ['wood']))).toEqual(keys);
  expect(valueAt({}, 'constructor')).toBeUndefined();
});

test('figures are read as people type them', () => {
  expect(['1,5', '−2', '+3', '3/2', '1 1/2', '.5'].map(parse)).toEqual([1.5, -2, 3, 1.5, 1.5, 0.5]);
  expect(['', '6 cm', '1e3', '1.2.3'].map(parse)).toEqual([NaN, NaN, NaN, NaN]);
  expect([36, 120, 180].map((ticks) => asCycles(ticks, 120))).toEqual(['3/10', '1', '1 1/2']);
});
