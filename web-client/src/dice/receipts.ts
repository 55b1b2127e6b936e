/** The receipts that this browser keeps. One that has been kept is never replaced. */
import type { Commit, Order, Receipts, Report, ServerMessage, Side } from '../generated';
import { seatName } from '../net/seats';
import { recall, remember } from '../net/storage';
import { isAsSent } from './echo';
import { digestOf, signsOrders, signsResult } from './signatures';

/** What the server did that an honest one does not. */
export interface Breach {
  /** It changed its key, gave a receipt that does not hold or for other orders, or two for one thing. */
  fault: 'key' | 'unsigned' | 'altered' | 'rewritten';
  opening: number;
}

export interface Wallet {
  receipts: Receipts;
  /** The first, which stays however the server behaves afterwards. */
  breach?: Breach;
  /** The orders that this browser has committed for the present opening, by their nonces. */
  sent?: Record<string, Order[]>;
}

const keyOf = (battle: string, side: Side) => `receipts/${seatName({ battle, side })}`;

export const keptReceipts = (battle: string, side: Side) =>
  recall<Wallet>(keyOf(battle, side))?.receipts;

export function noteSent(battle: string, side: Side, nonce: string, orders: Order[]) {
  const wallet = recall<Wallet>(keyOf(battle, side));
  if (wallet)
    remember(keyOf(battle, side), { ...wallet, sent: { ...wallet.sent, [nonce]: orders } });
}

/** Keeps the receipts in a message. `awaited` is the opening that the seat was at before it. */
export function keep(battle: string, side: Side, news: ServerMessage, awaited = 0) {
  // Read afresh each time, since another tab may have added to it.
  let wallet = recall<Wallet>(keyOf(battle, side));
  if (news.type === 'welcome') {
    const key = news.server_key;
    wallet ??= { receipts: { receipts_of: side, battle, key, orders: [], results: [] } };
    const opening = news.opening?.number ?? news.reports.at(-1)?.opening.number ?? awaited;
    if (key !== wallet.receipts.key) wallet.breach ??= { fault: 'key', opening };
    for (const report of news.reports) keepReport(wallet, report);
    keepOrders(wallet, opening, news.desk);
  } else if (wallet && news.type === 'result') {
    keepReport(wallet, news.report);
    delete wallet.sent;
  } else if (wallet && news.type === 'desk' && news.desk.commit) {
    keepOrders(wallet, awaited, news.desk);
  } else {
    return wallet;
  }
  remember(keyOf(battle, side), wallet);
  return wallet;
}

function keepReport(wallet: Wallet, report: Report) {
  const { link, receipt, played } = report;
  const [opening, { results }] = [report.opening.number, wallet.receipts];
  const result = { opening, link, signature: report.signature ?? '', receipt };
  add(wallet, results, result, {
    isAbout: receipt.digest === digestOf([report.view, report.entries]),
    isSigned: () => signsResult(wallet.receipts, result),
    // A later version of the server may show the same step otherwise.
    rivals: (other) => other.opening === opening && other.link !== link,
  });
  if (played) keepOrders(wallet, opening, played);
}

function keepOrders(
  wallet: Wallet,
  opening: number,
  { orders, commit }: { orders: Order[]; commit: Commit | null },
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
  if (!sent && !all.some(rivals) && all.some((other) => other.opening === opening)) return;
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
