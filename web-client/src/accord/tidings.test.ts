import { expect, test } from 'vitest';
import type { Notice, Report } from '../generated';
import { eraOf, tidingsOf } from './tidings';

const notice = (entry: number, matter: string, by: object = { who: 'umpire' }) =>
  ({ entry, by, matter: { matter } }) as Notice;
const reports = (...steps: Partial<Report>[]) =>
  [{ closing: 'deal' }, ...steps].map((it, number) => ({ ...it, opening: { number } }) as Report);
const [NOTHING, RED_2] = [
  { report: 0, entry: 0 },
  { side: 'red', place: 1 },
] as const;
const LATE = { closing: 'resolution', late: { blue: true, red: false } } as const;

const told = (...given: Parameters<typeof tidingsOf>) =>
  tidingsOf(...given).map((it) =>
    'report' in it ? `report ${it.report.opening.number}` : `notice ${it.notice.entry}`,
  );

test('one who comes back is told of the last cycle and what followed it, in order', () => {
  const battle = reports(
    LATE,
    { closing: 'ruling' },
    { ...LATE, notices: [notice(5, 'paused'), notice(6, 'forced')] },
    { closing: 'rewind', notices: [notice(9, 'paused')] },
  );
  const open = [notice(12, 'lot'), notice(13, 'drawn')];
  const all = ['notice 6', 'report 3', 'notice 9', 'report 4', 'notice 13'];
  expect(told(battle, open, NOTHING, RED_2)).toEqual(all);
  expect(told(battle, open, { report: 3, entry: 9 }, RED_2)).toEqual(all.slice(3));
});

test('a cycle fought in time is no news, nor is what he did himself', () => {
  const by = (seat: number) => ({ who: 'player', side: 'red', seat });
  const open = [notice(4, 'disputed', by(1)), notice(5, 'dropped', by(0))];
  expect(told(reports({ closing: 'resolution' }), open, NOTHING, RED_2)).toEqual(['notice 5']);
});

test('a restore and what follows it are news, however far he had read before it', () => {
  const battle = reports({ closing: 'resolution' }, { closing: 'restore', link: 'new' });
  const open = [notice(8, 'paused')];
  for (const era of [undefined, 'that of an earlier restore']) {
    const read = { report: 7, entry: 30, era };
    expect(told(battle, open, read, RED_2)).toEqual(['report 2', 'notice 8']);
  }
  expect(told(battle, open, { report: 2, entry: 8, era: eraOf(battle) }, RED_2)).toEqual([]);
});
