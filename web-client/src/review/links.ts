/** The addresses of the replay. They are apart from its code, which loads only when it is opened. */
import type { Side } from '../generated';

/** The page that takes a record's file. */
export const OPEN_A_RECORD = '#/replay';

/** For anyone who has the link, once the battle is over. */
export const resultLink = (battle: string) => `#/result/${battle}`;

/** With a side, or the truth for its umpire, it opens a seat's own view of a battle that is still being fought. */
export const replayLink = (battle: string, side?: Side | 'truth') =>
  `#/replay/${battle}${side ? `?as=${side}` : ''}`;
