import { expect, test } from 'vitest';
import { tokenIn } from './links';

test('a token is found in a link that a chat program has added to', () => {
  expect(['0a1b', '0a1b).', '0A1B,', '', undefined].map(tokenIn)).toEqual([
    '0a1b',
    '0a1b',
    '0a1b',
    '',
    '',
  ]);
});
