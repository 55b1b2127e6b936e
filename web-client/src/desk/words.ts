/** The desk's things in words, from no more than the desk itself holds. */
import { now } from '../clock/now';
import { instant, lengthOf, MINUTE } from '../clock/time';
import type { CampaignCard, CampaignDesk, CampaignSeat, Chore, DeskBattle } from '../generated';
import { local, t, words } from '../words/language.svelte';

/** More names than this are counted. */
const FEW = 6;

export function listed(names: string[]) {
  if (names.length <= FEW) return new Intl.ListFormat(words().language).format(names);
  return t('desk-and-more', { names: names.slice(0, FEW).join(', '), more: names.length - FEW });
}

export function seatName({ factions, seats }: CampaignDesk, { faction, player }: CampaignSeat) {
  const name = local(factions[faction]);
  const isShared = seats.some(({ seat }) => seat.faction === faction && seat.player > 1);
  return isShared ? t('desk-seat', { faction: name, player }) : name;
}

export const battleName = ({ battle, site }: DeskBattle) =>
  t('desk-battle', { number: battle.number + 1, site: local(site) });

/** To the minute, and so it is not said again every second. */
export const since = (at: number) =>
  lengthOf(Math.max(1, Math.round(Math.abs(now() - at) / MINUTE)) * MINUTE, words().language);

export const dueInWords = (at: number) =>
  t(at > now() ? 'desk-due-in' : 'desk-due-ago', {
    at: instant(at, words().language),
    length: since(at),
  });

export function stageInWords({ stage, league, turn, last_turn, seats, free_seats }: CampaignCard) {
  if (stage === 'lobby') return t('desk-lobby', { taken: seats - free_seats, seats });
  if (stage === 'over') return t('desk-over');
  if (turn >= last_turn) return t('desk-last-battles');
  return t(league ? 'desk-next-round' : 'desk-next-turn', { turn: turn + 1, turns: last_turn });
}

export const awaitedIn = (desk: CampaignDesk) =>
  desk.seats.filter((it) => it.awaited).map((it) => it.member?.name ?? seatName(desk, it.seat));

export const battleOf = ({ battles }: CampaignDesk, chore: Chore) =>
  'battle' in chore ? battles.find((it) => it.battle.number === chore.battle) : undefined;

export function choreInWords(desk: CampaignDesk, chore: Chore) {
  const battle = battleOf(desk, chore);
  const seat = 'seat' in chore ? chore.seat : undefined;
  const seated = desk.seats.find(
    (it) => it.seat.faction === seat?.faction && it.seat.player === seat.player,
  );
  return t(`desk-chore-${chore.chore}`, {
    battle: battle ? battleName(battle) : '',
    seat: seat ? seatName(desk, seat) : '',
    name: seated?.member?.name ?? '',
    missed: 'missed' in chore ? chore.missed : 0,
  });
}
