/** The one thing that the reader must do now, or why there is nothing. */
import type { CampaignBattle, CampaignPage } from '../generated';
import { t } from '../words/language.svelte';
import { isSameSeat, type Names } from './names';

export type Duty = {
  text: string;
  urgent?: boolean;
  tab?: 'map' | 'battles' | 'desk' | 'standings';
};

const memberOf = ({ seats, card }: CampaignPage) =>
  seats.find((it) => isSameSeat(it.seat, card.seat))?.member;

/** The seat of one who may rule on a battle is its umpire's. */
export const fights = (battle: CampaignBattle) => battle.seat !== null && !battle.may_rule;

export const awaitsReader = (page: CampaignPage, { progress, venue }: CampaignBattle) =>
  venue === 'online' && !!progress?.awaited.some((it) => it.id === memberOf(page)?.id);

export function dutyOf(page: CampaignPage, names: Names): Duty {
  const { card, view, orders } = page;
  if (view.ending) {
    const winners = names.factions(page.winners);
    return { text: t(`atlas-ended-${view.ending}`, { winners }), tab: 'standings' };
  }
  if (card.stage === 'lobby') {
    if (card.has_desk) return { text: t('atlas-duty-desk-lobby'), urgent: true, tab: 'desk' };
    if (card.seat) return { text: t('atlas-duty-lobby') };
    if (page.may.sit && card.free_seats > 0) return { text: t('atlas-duty-join'), urgent: true };
  }
  if (!card.seat)
    return { text: t(view.viewer === 'coordinator' ? 'atlas-duty-desk' : 'atlas-duty-watch') };

  const his = page.battles.filter(fights);
  const about = ({ number }: CampaignBattle) => {
    const site = view.battles[number]?.site;
    return { site: site ? names.site(site) : '' };
  };
  const waiting = his.find((it) => awaitsReader(page, it));
  if (waiting) return { text: t('atlas-duty-fight', about(waiting)), urgent: true, tab: 'battles' };
  if (card.awaited) return { text: t('atlas-duty-order'), urgent: true, tab: 'map' };
  const real = his.find((it) => it.venue === 'table');
  if (real) return { text: t('atlas-duty-table', about(real)), urgent: true, tab: 'battles' };
  if (his[0]) return { text: t('atlas-duty-fighting', about(his[0])), tab: 'battles' };

  const late = page.seats
    .filter((it) => it.awaited)
    .map((it) => it.member?.name ?? names.seat(it.seat));
  if (orders?.commit && late.length > 0) {
    return { text: t('atlas-duty-committed', { names: names.list(late) }) };
  }
  return { text: t(view.battles.some((it) => it.open) ? 'atlas-duty-battles' : 'atlas-duty-wait') };
}
