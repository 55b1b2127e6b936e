import type { CampaignCard } from '../generated';

/** How a campaign stands for the reader, as the last word of a message's key. */
export function standingOf({ stage, seat, awaited, free_seats }: CampaignCard) {
  if (stage === 'over') return 'over';
  if (stage === 'lobby') return !seat && free_seats > 0 ? 'vacant' : 'gathering';
  return awaited ? 'due' : seat ? 'waiting' : 'running';
}

const RANKS = ['due', 'vacant', 'waiting', 'gathering', 'running', 'over'];

/** Those that want his orders come first, the nearest deadline foremost. The rest keep their order. */
export function byUrgency(a: CampaignCard, b: CampaignCard): number {
  const rank = (it: CampaignCard) => RANKS.indexOf(standingOf(it));
  const due = (it: CampaignCard) => (it.awaited && it.deadline) || Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || due(a) - due(b);
}
