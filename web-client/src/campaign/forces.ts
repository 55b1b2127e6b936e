/** A view's units, gathered as the map and the panels show them. */
import { isTroops } from '../armies';
import type {
  Campaign,
  CampaignSeat,
  CampaignView,
  FactionId,
  MarchOrder,
  PlaceId,
  TroopView,
} from '../generated';

/** What one faction has in one place. */
export type Force = { faction: FactionId; figures: number; generals: number; dummies: number };
/** Some orders that take the same road. A dummy from the hand comes from nowhere. */
export type March = { from: PlaceId | null; to: PlaceId; faction: FactionId; isOwn: boolean };

export const kindOf = ({ units }: Campaign, { unit }: TroopView) => units[unit]?.muster.kind;

export const seatOf = ({ units }: Campaign, { unit, troop }: TroopView): CampaignSeat => ({
  faction: units[unit]?.seat.faction ?? 0,
  player: troop.player,
});

export function figuresOf(campaign: Campaign, troops: TroopView[]): number {
  const fighting = troops.filter((it) => isTroops(kindOf(campaign, it)));
  return fighting.reduce((sum, it) => sum + it.troop.figures, 0);
}

export function forcesAt(campaign: Campaign, view: CampaignView, place: PlaceId): Force[] {
  const here = view.troops.filter((it) => it.troop.at === place);
  const factions = new Set(here.map((it) => seatOf(campaign, it).faction));
  return [...factions].map((faction) => {
    const own = here.filter((it) => seatOf(campaign, it).faction === faction);
    return {
      faction,
      figures: figuresOf(campaign, own),
      generals: own.filter((it) => kindOf(campaign, it) === 'general' && it.troop.figures).length,
      dummies: own.filter((it) => kindOf(campaign, it) === 'dummy').length,
    };
  });
}

export const enemiesAt = (view: CampaignView, place: PlaceId): FactionId[] =>
  view.sightings.filter((it) => it.place === place).map((it) => it.faction);

export const battleAt = (view: CampaignView, place: PlaceId) =>
  view.battles.find(({ open, site }) => open && 'place' in site && site.place === place);

/** One arrow for each road taken. The reader's own are last, to be drawn on top. */
export function marchesOf(
  campaign: Campaign,
  view: CampaignView,
  own: MarchOrder[],
  others: MarchOrder[],
): March[] {
  const marches = new Map<string, March>();
  for (const order of [...others, ...own]) {
    const troop = view.troops.find((it) => it.unit === order.unit);
    if (!troop || troop.troop.at === order.to) continue;
    const [from, to] = [troop.troop.at, order.to];
    const { faction } = seatOf(campaign, troop);
    marches.set([from, to].join(), { from, to, faction, isOwn: own.includes(order) });
  }
  return [...marches.values()];
}
