import type { Scenario, Seated, Sitting } from '../generated';
import { local, named, t } from '../words/language.svelte';

/** What a seat is called until somebody gives it a name. */
export function titleOf(
  seated: Seated | undefined,
  { terms }: Pick<Sitting, 'terms'>,
  scenario?: Scenario,
): string {
  if (!seated?.side) return t('seat-umpire');
  if (seated.bot) return named('bot', seated.bot);
  const army = local(scenario?.armies[seated.side].name);
  return terms.seats[seated.side] > 1 ? t('seat-of', { army, place: seated.place + 1 }) : army;
}
