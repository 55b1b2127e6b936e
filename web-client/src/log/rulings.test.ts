import { expect, test } from 'vitest';
import { instant } from '../clock/time';
import type { Notice } from '../generated';
import { scenario } from '../samples';
import { Catalogue } from '../words/catalogue';
import { Narrator } from '../words/narrator';
import { noticeInWords } from './rulings';
import '../words/sources/all';

const narrator = new Narrator(new Catalogue('en'), scenario);
const told = (matter: Notice['matter']) =>
  noticeInWords({ by: { who: 'server' }, matter } as Notice, narrator);

test('a new captain is named by his seat, even the first', () => {
  expect(told({ matter: 'promoted', side: 'red', seat: 0 })).toMatch(/French, seat 1\.$/);
});

test('a deadline is written as the clock writes it', () => {
  const due = Date.UTC(2030, 0, 2, 18, 30, 9);
  expect(told({ matter: 'deadline', due })).toContain(instant(due, 'en'));
});
