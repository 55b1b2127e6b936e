/** The receipts that this browser keeps. One that has been kept is never replaced. */
import type { Commit, Order, Receipts, Report, SeatId, ServerMessage } from '../generated';
import { seatName, type PlayerSeat } from '../net/seats';
import { recall, recallAll, remember } from '../net/storage';
import { isAsSent } from './echo';
import { digestOf, signsOrders, signsResult } from './signatures';

/** What the server did that an honest one does not. */
interface Breach {
  /** It changed its key, gave a receipt that does not hold or for other orders, or two for one thing. */
  fault: 'key' | 'unsigned' | 'altered' | 'rewritten';
  opening: number;
}

export interface Wallet {
  receipts: Receipts;
  /** The first, which stays however the server behaves afterwards. */
  breach?: Breach;
  /** The orders that this browser has lately committed, by their nonces. */
  sent?: Record<string, Order[]>;
  /** The opening in which it took its last commit back. */
  takenBack?: number;
}

/** Each seat has a wallet of its own. */
export type Holding = Pick<PlayerSeat, 'battle' | 'side'> & { seat?: SeatId };

const keyOf = (seat: Holding) => `receipts/${seatName(seat)}`;

export const keptReceipts = (seat: Holding) => recall<Wallet>(keyOf(seat))?.receipts;

/** Those of every seat that this browser has held in a battle. */
export const receiptsIn = (battle: string) =>
  recallAll<Wallet>(`receipts/${battle}/`).map(({ receipts }) => receipts);

export function noteSent(seat: Holding, nonce: string, orders: Order[]) {
  const wallet = recall<Wallet>(keyOf(seat));
  if (wallet)
    remember(keyOf(seat), {
      ...wallet,
      sent: { ...wallet.sent, [nonce]: orders },
      takenBack: undefined,
    });
}

export function noteTakenBack(seat: Holding, opening: number) {
  const wallet = recall<Wallet>(keyOf(seat));
  if (wallet) remember(keyOf(seat), { ...wallet, takenBack: opening });
}

/**
 * Keeps the receipts in a message. `awaited` is the opening that the seat was at before it, and
 * `isWhole` says that no earlier report is still to come.
 */
export function keep(seat: Holding, news: ServerMessage, awaited = 0, isWhole = true) {
  const { battle, side } = seat;
  // Read afresh each time, since another tab may have added to it.
  let wallet = recall<Wallet>(keyOf(seat));
  if (news.type === 'welcome') {
    const key = news.server_key;
    wallet ??= { receipts: { receipts_of: side, battle, key, orders: [], results: [] } };
    const opening = news.opening?.number ?? news.reports.at(-1)?.opening.number ?? awaited;
    if (key !== wallet.receipts.key) wallet.breach ??= { fault: 'key', opening };
    for (const report of news.reports) keepReport(wallet, report);
    keepOrders(wallet, opening, news.desk);
  } else if (wallet && news.type === 'result') {
    keepReport(wallet, news.report);
    // Until then, some of them may have yet to be held against the report that played them.
    if (isWhole) delete wallet.sent;
  } else if (wallet && news.type === 'desk' && news.desk.commit) {
    keepOrders(wallet, awaited, news.desk);
  } else {
    return wallet;
  }
  remember(keyOf(seat), wallet);
  return wallet;
}

/** Keeps the receipts in reports that a welcome left out, in their places. */
export function keepEarlier(seat: Holding, reports: Report[]) {
  const wallet = recall<Wallet>(keyOf(seat));
  if (!wallet) return;
  for (const report of reports) keepReport(wallet, report);
  const { orders, results } = wallet.receipts;
  for (const kept of [orders, results]) kept.sort((a, b) => a.opening - b.opening);
  remember(keyOf(seat), wallet);
  return wallet;
}

function keepReport(wallet: Wallet, report: Report) {
  const { link, receipt, played, view, entries, notices } = report;
  const [opening, { results }] = [report.opening.number, wallet.receipts];
  const result = { opening, link, signature: report.signature, receipt };
  add(wallet, results, result, {
    isAbout: receipt.digest === digestOf([view, entries, ...(notices?.length ? [notices] : [])]),
    isSigned: () => signsResult(wallet.receipts, result),
    // A later version of the server may show the same step otherwise.
    rivals: (other) => other.opening === opening && other.link !== link,
  });
  if (played) keepOrders(wallet, opening, played);
}

function keepOrders(
  wallet: Wallet,
  opening: number,
  { orders, commit, late }: { orders: Order[]; commit: Commit | null; late?: boolean },
) {
  if (!commit) return;
  const [kept, all] = [{ opening, ...commit }, wallet.receipts.orders];
  const sent = wallet.sent?.[commit.nonce];
  if (sent && !isAsSent(sent, orders)) wallet.breach ??= { fault: 'altered', opening };
  // A nonce is sent once, with one set of orders, unless it is the zeros that stand for none.
  const rivals = ({ revision, nonce, ...other }: typeof kept) =>
    other.opening === opening &&
    (revision === commit.revision || (nonce === commit.nonce && /[^0]/.test(nonce)));
  // A receipt for orders given elsewhere would excuse the server for not playing those given here.
  const isExpected = sent ?? (late && wallet.takenBack === opening);
  if (!isExpected && !all.some(rivals) && all.some((other) => other.opening === opening)) return;
  add(wallet, all, kept, {
    isAbout: commit.receipt.digest === digestOf(orders),
    isSigned: () => signsOrders(wallet.receipts, kept),
    rivals,
  });
}

interface Tests<T> {
  /** Whether its digest is of what came with it. */
  isAbout: boolean;
  isSigned: () => boolean;
  rivals: (other: T) => boolean;
}

function add<T extends { opening: number }>(wallet: Wallet, all: T[], one: T, tests: Tests<T>) {
  const { opening } = one;
  const text = JSON.stringify(one);
  const isKept = all.some((other) => other.opening === opening && JSON.stringify(other) === text);
  if (!tests.isAbout || (!isKept && !tests.isSigned())) {
    wallet.breach ??= { fault: 'unsigned', opening };
  } else if (!isKept) {
    if (all.some(tests.rivals)) wallet.breach ??= { fault: 'rewritten', opening };
    all.push(one);
  }
}
