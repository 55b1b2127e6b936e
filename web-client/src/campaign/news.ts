/** What has changed under the reader, which he must be told. */
import type { CampaignPage, CampaignSeat } from '../generated';
import { isSameSeat } from './names';
import type { Edit } from './orders/draft.svelte';

export type News =
  | { of: 'played'; turn: number }
  | { of: 'seated' | 'unseated'; seat: CampaignSeat }
  | { of: 'lost' | 'struck'; edits: Edit[] }
  | { of: 'reopened' | 'merged' };

/** Of a change that he has `made` himself, only the playing of a turn is news. */
export function newsBetween(before: CampaignPage, after: CampaignPage, made: boolean): News[] {
  const news: News[] = [];
  const [was, is] = [before.card, after.card];
  if (is.turn > was.turn && !is.league) news.push({ of: 'played', turn: is.turn });
  if (made) return news;
  if (was.seat && !isSameSeat(was.seat, is.seat)) news.push({ of: 'unseated', seat: was.seat });
  if (is.seat && !isSameSeat(is.seat, was.seat)) news.push({ of: 'seated', seat: is.seat });
  if (is.turn === was.turn && before.orders?.commit && after.orders?.commit === null) {
    news.push({ of: 'reopened' });
  }
  return news;
}
