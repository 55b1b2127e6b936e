import { expect, test } from 'vitest';
import type { Muster, UnitReturn } from '../../generated';
import { lineOf, returnsOf, unlisted } from './lines';

const foot = { kind: 'line-infantry', figures: 12, baptism: 'none' } as Muster;
const general = { ...foot, kind: 'general', figures: 1 } as Muster;
const NONE = { killed: 0, wounded: 0, captured: 0 };

test('only the units to which something happened are sent', () => {
  const lines = [
    lineOf(foot),
    { ...lineOf(foot), lost: 5, captured: 2 },
    { ...lineOf(foot), baptism: 'fire' as const },
  ];
  expect(returnsOf([foot, foot, foot], lines, [])).toEqual([
    { unit: 1, lost: 5, toll: { ...NONE, captured: 2 }, fallen: [] },
    { unit: 2, lost: 0, toll: NONE, baptism: 'fire', fallen: [] },
  ]);
});

test('an overturn leaves the dead and wounded of a line that is not changed', () => {
  const former: UnitReturn[] = [
    { unit: 0, toll: { killed: 1, wounded: 5, captured: 0 }, baptism: 'artillery', fallen: [] },
    { unit: 1, toll: { ...NONE, wounded: 1 }, fallen: [] },
  ];
  const muster = [foot, general];
  const lines = muster.map((listed, unit) => lineOf(listed, former[unit]));
  expect(returnsOf(muster, lines, former)).toEqual([former[0], { ...former[1], lost: 0 }]);
  const changed = { ...lineOf(foot, former[0]), lost: 4 };
  expect(returnsOf(muster, [changed], former)).toMatchObject([{ lost: 4, toll: NONE }]);
});

test('a named man who fell must be counted in his box', () => {
  const line = { ...lineOf(foot), killed: 3, fallen: [{ man: 0, fate: 'captured' as const }] };
  expect(unlisted(line)).toBe('captured');
  expect(unlisted({ ...line, captured: 1 })).toBeUndefined();
});
