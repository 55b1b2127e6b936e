/** What differs between the views before a ruling and after it. */
import type { CampaignView, FactionStanding, PlaceId, Troop, TroopId } from '../../generated';

export const COUNTS = ['figures', 'wounded', 'killed', 'captured', 'experience'] as const;

export interface Changes {
  units: { unit: TroopId; was: Troop; is: Troop }[];
  standings: { was: FactionStanding; is: FactionStanding }[];
  places: PlaceId[];
}

export function changesBetween(before: CampaignView, after: CampaignView): Changes {
  const troops = new Map(before.troops.map(({ unit, troop }) => [unit, troop]));
  const standings = new Map(before.standings.map((it) => [it.faction, it]));
  return {
    units: after.troops.flatMap(({ unit, troop: is }) => {
      const was = troops.get(unit);
      return was && [...COUNTS, 'at' as const].some((it) => was[it] !== is[it])
        ? { unit, was, is }
        : [];
    }),
    standings: after.standings.flatMap((is) => {
      const was = standings.get(is.faction);
      return was && JSON.stringify(was) !== JSON.stringify(is) ? { was, is } : [];
    }),
    places: [...after.holders.keys()].filter((it) => after.holders[it] !== before.holders[it]),
  };
}
