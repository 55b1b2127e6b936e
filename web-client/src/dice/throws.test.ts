import { expect, test } from 'vitest';
import { read } from './throws';

test('faces are read as a D3 or an average die', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  expect(faces.map((face) => read('d3', face))).toEqual([1, 1, 2, 2, 3, 3]);
  expect(faces.map((face) => read('two-average', face))).toEqual([2, 3, 3, 4, 4, 5]);
});
