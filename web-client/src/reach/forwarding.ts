/**
 * A browser keeps seats under the address at which they were taken. When the server has moved, its
 * new page opens the old one, which hands them over if the server's signature names the new one.
 */
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Forwarding } from '../generated';
import { keysIn, recall, remember } from '../net/storage';
import { SERVER_KEYS } from './offline';

/** What is stored about some battles, by its keys. */
export type Baggage = Record<string, unknown>;

const battleOf = (key: string) => /^[\w-]+\/([0-9a-f]{32})(\/|$)/.exec(key)?.[1];

function isSignedBy(key: string, { to, until, signature }: Forwarding) {
  try {
    const when = hexToBytes(until.toString(16).padStart(16, '0'));
    const statement = concatBytes(utf8ToBytes('tinfield/address'), sha256(utf8ToBytes(to)), when);
    return until > Date.now() && ed25519.verify(hexToBytes(signature), statement, hexToBytes(key));
  } catch {
    // Anybody can write a link to the old page.
    return false;
  }
}

/** The seats, receipts and unsent orders of the battles whose server signed this. */
export function pack(forwarding: Forwarding): Baggage {
  const vouched = keysIn(SERVER_KEYS).filter((it) => isSignedBy(recall(it) ?? '', forwarding));
  const battles = new Set(vouched.map(battleOf));
  const keys = keysIn('').filter((key) => battleOf(key) && battles.has(battleOf(key)));
  return Object.fromEntries(keys.map((key) => [key, recall(key)]));
}

/** Replaces nothing that is here already. Gives the number of seats. */
export function unpack(baggage: Baggage): number {
  const keys = Object.keys(baggage).filter(battleOf);
  for (const key of keys) if (recall(key) === undefined) remember(key, baggage[key]);
  return keys.filter((key) => key.startsWith('seat/')).length;
}

/** It never settles if the old page cannot be opened. */
export function fetchSeats(from: string, forwarding: Forwarding): Promise<number> {
  const old = open(`${from}#/forward/${encodeURIComponent(JSON.stringify(forwarding))}`);
  return new Promise((resolve) => {
    addEventListener('message', function hear({ source, origin, data }) {
      if (source !== old || origin !== new URL(from).origin) return;
      removeEventListener('message', hear);
      old?.close();
      resolve(unpack(data as Baggage));
    });
  });
}

/** In the old page. Only a page at the signed address can receive what is sent. */
export function handOver(asked: string): boolean {
  try {
    const forwarding = JSON.parse(decodeURIComponent(asked)) as Forwarding;
    (opener as Window).postMessage(pack(forwarding), new URL(forwarding.to).origin);
    return true;
  } catch {
    return false;
  }
}
