import { setTime } from '../clock/now';
import type { Summary } from '../generated';
import { LESSON } from '../lesson/lesson';
import { clubhouse } from './api';

/** Lessons are not listed. */
export const isBattle = (it: Summary | null): it is Summary =>
  !!it && it.headline.scenario !== LESSON;

export async function ownBattles(): Promise<Summary[]> {
  const summaries = await clubhouse.battles();
  if (summaries[0]) setTime(summaries[0].now);
  return summaries.filter(isBattle);
}
