/** What a campaign's things are called, in the reader's language. */
import type {
  Campaign,
  CampaignSeat,
  FactionId,
  PlaceId,
  CampaignSeated,
  BattleSite,
  TroopId,
} from '../generated';
import { local, t, words } from '../words/language.svelte';

export class Names {
  constructor(readonly campaign: Campaign) {}

  faction = (faction: FactionId) => local(this.campaign.factions[faction]?.name);
  factions = (factions: FactionId[]) => this.list(factions.map(this.faction));
  place = (place: PlaceId) => local(this.campaign.places[place]?.name);
  unit = (unit: TroopId) => local(this.campaign.units[unit]?.muster.name);
  list = (names: string[]) => new Intl.ListFormat(words().language).format(names);

  /** One of a medieval unit's particular men, if he has a name. */
  man(unit: TroopId, man: number): string | undefined {
    const name = this.campaign.units[unit]?.muster.retinue?.men?.[man]?.name;
    return name ? local(name) : undefined;
  }

  turn(turn: number): string {
    const isLeague = 'league' in this.campaign.format;
    return t(isLeague ? 'atlas-round' : 'atlas-turn', { turn });
  }

  site(site: BattleSite): string {
    const { format, roads } = this.campaign;
    if ('place' in site) return this.place(site.place);
    if ('road' in site) return roads[site.road]?.ends.map(this.place).join(' – ') ?? '';
    return local('league' in format ? format.league.scenarios[site.fixture]?.title : undefined);
  }

  /** A faction's only seat goes by the faction's name. */
  seat({ faction, player }: CampaignSeat): string {
    const name = this.faction(faction);
    if (this.campaign.factions[faction]?.players === 1) return name;
    return t('atlas-seat', { faction: name, player });
  }

  player = ({ member, bot }: CampaignSeated) =>
    member?.name ?? t(bot ? 'atlas-player-bot' : 'atlas-player-vacant');
}

export const isSameSeat = (one: CampaignSeat, other: CampaignSeat | null | undefined) =>
  one.faction === other?.faction && one.player === other.player;
