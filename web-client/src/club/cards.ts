import type { CampaignCard } from '../generated';

/** With whether one of its battles waits for the reader. */
export type Card = CampaignCard & { isFighting: boolean };

/** How a campaign stands for the reader, as the last word of a message's key. */
export function standingOf({ stage, seat, awaited, free_seats, isFighting }: Card) {
  if (stage === 'over') return 'over';
  if (stage === 'lobby') return !seat && free_seats > 0 ? 'vacant' : 'gathering';
  if (awaited) return 'due';
  return isFighting ? 'battle' : seat ? 'waiting' : 'running';
}

const RANKS = ['due', 'battle', 'vacant', 'waiting', 'gathering', 'running', 'over'];

/** Those that want his orders come first, the nearest deadline foremost. The rest keep their order. */
export function byUrgency(a: Card, b: Card): number {
  const rank = (it: Card) => RANKS.indexOf(standingOf(it));
  const due = (it: Card) => (it.awaited && it.deadline) || Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || due(a) - due(b);
}
