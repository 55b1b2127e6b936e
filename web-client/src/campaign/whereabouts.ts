import type { TroopView } from '../generated';
import { t } from '../words/language.svelte';
import type { Season } from './season.svelte';

/** Where a unit is, in words. */
export function whereabouts({ campaign, view, names }: Season, { unit, troop }: TroopView): string {
  const listing = campaign.units[unit];
  if (troop.battle !== null) return t('atlas-in-battle', { number: troop.battle + 1 });
  if (troop.at !== null) return names.place(troop.at);
  if (listing?.arrives && listing.arrives > view.turn + 1)
    return t('atlas-arrives', { turn: listing.arrives });
  return t(listing?.muster.kind === 'dummy' ? 'atlas-in-hand' : 'atlas-off-map');
}
