import { expect, test } from 'vitest';
import { phrasesOf } from './phrases';

test('a name that is part of another does not cut it', () => {
  const names = ['Guard', 'Guard (old) +1', ''];
  expect(phrasesOf('Guard (old) +1 fires at Guard.', names)).toEqual([
    'Guard (old) +1',
    ' fires at ',
    'Guard',
    '.',
  ]);
});
