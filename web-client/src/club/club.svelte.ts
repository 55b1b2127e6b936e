/** What the server last said of its club, and of who is signed in. */
import { untrack } from 'svelte';
import type { Club } from '../generated';
import { json } from '../net/api';
import { seats } from '../net/seats';

let known = $state.raw<Club>();

export const club = {
  get known() {
    return known;
  },

  get me() {
    return known?.me ?? undefined;
  },

  /** Whether the reader must sign in before he can begin or join a battle. */
  get isShut() {
    return !!known && !known.casual && !known.me;
  },

  /** However a session has ended, the seats that came with it go. */
  hear(news: Club) {
    known = news;
    for (const seat of seats.all()) {
      if (seat.member && seat.member !== news.me?.id) seats.forget(seat);
    }
  },

  /** What has been heard meanwhile, such as that he has signed in, is newer than the answer. */
  async refresh() {
    const before = untrack(() => known);
    const news = await json<Club>('club');
    if (known === before) club.hear(news);
  },

  /** For a page that can do without the answer. */
  check: () => void club.refresh().catch(() => undefined),
};
