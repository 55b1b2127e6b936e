/** The invitations that this browser has had made. Asking again would cancel the link that was sent. */
import type { SeatId, Sitting } from '../generated';
import { seatName, seats, type Seat } from '../net/seats';
import { recall, remember } from '../net/storage';

type Offers = Record<string, string>;
const keyOf = (from: Seat) => `offers/${seatName(from)}`;
const offersOf = (from: Seat) => recall<Offers>(keyOf(from)) ?? {};

/** Whoever leaves a seat may have kept the links that were made before, so the server ends them. */
export const departures = ({ seats }: Sitting) =>
  seats.reduce((sum, { tenure, taken }) => sum + tenure - Number(taken), 0);

const placeOf = (to: SeatId, sitting: Sitting) => `${to}/${departures(sitting)}`;

export const offers = {
  find: (from: Seat, to: SeatId, sitting: Sitting): string | undefined =>
    offersOf(from)[placeOf(to, sitting)],
  keep: (from: Seat, to: SeatId, sitting: Sitting, invitation: string) =>
    remember(keyOf(from), { ...offersOf(from), [placeOf(to, sitting)]: invitation }),
  /** The seat in this browser, if any, that made it. */
  makerOf: (invitation: string) =>
    seats.all().find((it) => [it.invitation, ...Object.values(offersOf(it))].includes(invitation)),
};
