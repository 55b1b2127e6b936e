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
   * Verdicts by the numbers of the openings. The `last` report of a battle has the sealed shares.
   * A fault stands, whatever the server says of that opening after a reload.
   */
  check(reports: Report[], last = reports.at(-1)): Record<number, Verdict> {
    const { battle, side } = this.seat;
    const [pledges, verdicts] = [this.#pledges(), {} as Record<number, Verdict>];
    for (const report of reports) {
      const { opening } = report;
      const pledge = pledges[opening.number];
      const sealedShare = last?.view.outcome
        ? (last.sealed_shares[opening.number] ?? '')
        : undefined;
      const verdict = checkReport(report, { battle, side, pledge, sealedShare });
      verdicts[opening.number] = pledge?.fault ? { ...verdict, fault: pledge.fault } : verdict;
      if (verdict.fault && !pledge?.fault) {
        pledges[opening.number] = { opening, nonces: [], ...pledge, fault: verdict.fault };
        remember(this.#key, pledges);
      }
    }
    return verdicts;
  }

  #pledges() {
    return recall<Record<number, Pledge>>(this.#key) ?? {};
  }
}
