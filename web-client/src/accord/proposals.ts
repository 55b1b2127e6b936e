import type { Proposal, Sitting } from '../generated';

/** Whether things stand as a proposal would have them. A draw is settled by the result. */
export function isSettled(proposal: Proposal, { terms, timing, seats, rematch }: Sitting): boolean {
  const isPaused = timing.hold?.why === 'paused';
  switch (proposal.kind) {
    case 'pause':
    case 'adjourn':
      return isPaused;
    case 'resume':
      return !isPaused;
    case 'clock': {
      const standing: Record<string, unknown> = terms.clock;
      return Object.entries(proposal.clock).every(([key, value]) => standing[key] === value);
    }
    case 'umpire':
      return seats.some(({ side, taken }) => !side && !taken);
    case 'rematch':
      return rematch !== null;
    case 'draw':
      return false;
  }
}
