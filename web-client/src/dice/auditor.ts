import type { Notice, Opening, Report } from '../generated';
import { seatName, type PlayerSeat } from '../net/seats';
import { recall, remember } from '../net/storage';
import { checkLots, checkReport, type Pledge, type Verdict } from './check';

/** Holds the server to what it promised this browser, across reloads. */
export class Auditor {
  readonly #key: string;

  constructor(private readonly seat: PlayerSeat) {
    this.#key = `pledges/${seatName(seat)}`;
  }

  /** The first hashes seen for an opening are the ones that count. */
  note(opening: Opening, nonce?: string) {
    const pledges = this.#pledges();
    const pledge = (pledges[opening.number] ??= { opening, nonces: [] });
    if (nonce) pledge.nonces.push(nonce);
    remember(this.#key, pledges);
  }

  /** A commit from this browser was accepted at this revision. With none, it is being taken back. */
  hold(opening: number, revision: number | undefined) {
    const pledges = this.#pledges();
    const pledge = pledges[opening];
    if (pledge) remember(this.#key, { ...pledges, [opening]: { ...pledge, revision } });
  }

  /** The lots of an opening that is still open. */
  checkOpen(opening: Opening, notices: Notice[]): Verdict {
    const pledges = this.#pledges();
    const pledge = (pledges[opening.number] ??= { opening, nonces: [] });
    const verdict = checkLots(this.seat.battle, pledge.opening, notices);
    pledge.fault ??= verdict.fault;
    remember(this.#key, pledges);
    return { ...verdict, fault: pledge.fault };
  }

  /**
   * Keeps the verdicts already reached, until the sealed shares are due and all are reached anew.
   * A fault stands, whatever the server says of that opening after a reload.
   */
  check(reports: Report[], known: Verdict[]): Verdict[] {
    const { battle, side } = this.seat;
    const [pledges, last] = [this.#pledges(), reports.at(-1)];
    const isOver = !!last?.view.outcome;
    return reports.map((report, number) => {
      const pledge = pledges[number];
      const sealedShare = isOver ? (last.sealed_shares[number] ?? '') : undefined;
      const verdict =
        (isOver ? undefined : known[number]) ??
        checkReport(report, { battle, side, pledge, sealedShare });
      if (pledge?.fault) return { ...verdict, fault: pledge.fault };
      if (verdict.fault) {
        pledges[number] = { opening: report.opening, nonces: [], ...pledge, fault: verdict.fault };
        remember(this.#key, pledges);
      }
      return verdict;
    });
  }

  #pledges() {
    return recall<Record<number, Pledge>>(this.#key) ?? {};
  }
}
