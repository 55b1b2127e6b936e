import type { Summary } from '../generated';

/** How a battle stands for a seat, as the last word of a message's key. */
export function standingOf(summary: Summary) {
  const {
    headline: { outcome },
    seat,
    side,
    awaited,
    company,
    sitting,
  } = summary;
  const isCaptain = sitting.seats.some((it) => it.seat === seat && it.captain);
  if (side ? isCaptain && sitting.proposals.some(({ by }) => by !== side) : awaited)
    return 'answer';
  if (outcome && !side) return 'over';
  if (outcome) return !outcome.winner ? 'drawn' : outcome.winner === side ? 'won' : 'lost';
  if (sitting.timing.hold?.why === 'paused') return 'paused';
  if (!company) return 'playing';
  if (!company.enemy_joined) return 'uninvited';
  return awaited ? 'due' : company.enemy_committed ? 'allies' : 'waiting';
}

export const isTurn = (summary: Summary) => ['answer', 'due'].includes(standingOf(summary));

/** Those that wait for the seat come first, the nearest deadline foremost, and finished ones last. */
export function byUrgency(a: Summary, b: Summary): number {
  const rank = (it: Summary) => (isTurn(it) ? 0 : it.headline.outcome ? 2 : 1);
  const due = (it: Summary) =>
    (isTurn(it) && it.sitting.timing.deadline) || Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || due(a) - due(b) || b.headline.at - a.headline.at;
}
