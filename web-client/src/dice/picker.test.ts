import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import type { Roll } from '../generated';
import '../words/sources/all';
import RollPicker from './RollPicker.svelte';

test('an average die is shown as it is read, as in the log', () => {
  const rolls = [1, 6].map((face) => ({ faces: [face], test: { throw: 'average' } }) as Roll);
  const { body } = render(RollPicker, { props: { rolls } });
  expect(body.match(/Roll \d: \d/g)).toEqual(['Roll 1: 2', 'Roll 2: 5']);
});
