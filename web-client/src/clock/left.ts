import type { Sitting } from '../generated';
import { now } from './now';
import { DAY, MINUTE, urgencyOf } from './time';

/** The time left for the present cycle's orders, if it has a limit. Whatever reads it follows it. */
export function timeLeft({ terms: { clock }, timing: { deadline, left_ms } }: Sitting) {
  if (deadline === null) return left_ms === null ? undefined : { left: left_ms, urgency: 'calm' };
  // A deadline that the umpire has set in a battle with no clock is warned of as an hour's would be.
  const minutes = clock.kind === 'minutes' ? clock.minutes : 60;
  const left = Math.max(0, deadline - now());
  return { left, urgency: urgencyOf(left, clock.kind === 'daily' ? DAY : minutes * MINUTE) };
}
