/** A clock's terms, as the reader should take them. */
import { untrack } from 'svelte';
import type { Clock } from '../generated';
import { t, words } from '../words/language.svelte';
import { now } from './now';
import { hourIn, lengthOf, MINUTE } from './time';

export const ownZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

export function clockInWords(clock: Clock): string {
  const { language } = words();
  if (clock.kind === 'none') return t('clock-none');
  if (clock.kind === 'minutes') {
    return t('clock-each', { length: lengthOf(clock.minutes * MINUTE, language) });
  }
  const at = (zone: string) => hourIn(clock, zone, untrack(now), language);
  const [time, yours] = [at(clock.zone), at(ownZone())];
  const zone = clock.zone.replace(/.*\//, '').replaceAll('_', ' ');
  return t(time === yours ? 'clock-daily' : 'clock-daily-abroad', { time, zone, yours });
}
