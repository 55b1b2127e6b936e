/** Checks what the server signs, as docs/record.md lays it out, sharing no code with it. */
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { OrdersReceipt, Receipts, ResultReceipt } from '../generated';

export type Holder = Pick<Receipts, 'battle' | 'key' | 'receipts_of'>;

const word = (value: number) => value.toString(16).padStart(8, '0');
/** Twice the seat's place on its side, and one more for red. */
const sideOf = (holder: Holder, seat = 0) =>
  (2 * seat + (holder.receipts_of === 'blue' ? 0 : 1)).toString(16).padStart(2, '0');

/** Parsing and writing again gives back the server's own bytes. */
export const digestOf = (value: unknown) => bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));

export const fingerprintOf = (key: string) =>
  bytesToHex(sha256(hexToBytes(key)).slice(0, 16)).replace(/.{4}(?!$)/g, '$&-');

function isSigned({ key }: Holder, signature: string, purpose: string, parts: string[]) {
  try {
    const statement = concatBytes(utf8ToBytes(`tinfield/${purpose}`), ...parts.map(hexToBytes));
    return ed25519.verify(hexToBytes(signature), statement, hexToBytes(key), { zip215: false });
  } catch {
    // Something in it is not hexadecimal, or has the wrong length.
    return false;
  }
}

export function signsOrders(holder: Holder, orders: OrdersReceipt) {
  const { opening, revision, nonce, receipt } = orders;
  const seat = [holder.battle, word(opening), sideOf(holder, orders.seat), word(revision)];
  return isSigned(holder, receipt.signature, 'orders', [...seat, nonce, receipt.digest]);
}

export function signsResult(holder: Holder, { opening, link, signature, receipt }: ResultReceipt) {
  return (
    isSigned(holder, signature, 'step', [holder.battle, word(opening), link]) &&
    isSigned(holder, receipt.signature, 'result', [link, sideOf(holder), receipt.digest])
  );
}
