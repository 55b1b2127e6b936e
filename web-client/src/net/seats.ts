/** The seats that this browser holds. Each has its own key, so two tabs cannot lose one. */
import type { SeatId, Side } from '../generated';
import { recallAll, remember } from './storage';

export interface Seat {
  battle: string;
  seat: SeatId;
  /** The umpire has none. */
  side: Side | null;
  secret: string;
  /** When it was taken, in milliseconds since 1970. */
  since: number;
  /** The invitation that its holder has to give. */
  invitation?: string;
  /** The invitation that its holder came by. */
  cameBy?: string;
  /** The member whose it is. It leaves this browser when he does. */
  member?: string;
}

export type PlayerSeat = Seat & { side: Side };
export const isPlayers = (seat: Seat): seat is PlayerSeat => seat.side !== null;

export const UMPIRE: SeatId = 255;

type Place = Pick<Seat, 'battle' | 'side'> & { seat?: SeatId };

/** After the battle's id comes `blue`, `blue-2` for his first team-mate, or `umpire`. */
export function seatName({ battle, side, seat = 0 }: Place) {
  const place = side ? Math.floor(seat / 2) : 0;
  return `${battle}/${side ?? 'umpire'}${place ? `-${place + 1}` : ''}`;
}

const under = (folder: string) => recallAll<Seat>(`seat/${folder}`);

export const seats = {
  all: () => under('').sort((a, b) => b.since - a.since),
  heldIn: (battle: string) => under(`${battle}/`),
  find: (name: string) => under(name).find((seat) => seatName(seat) === name),
  keep: (seat: Seat) => remember(`seat/${seatName(seat)}`, seat),
  forget: (seat: Place) => remember(`seat/${seatName(seat)}`, undefined),
};

export const battleLink = (seat: Place) => `#/battle/${seatName(seat)}`;
