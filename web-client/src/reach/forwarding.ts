/**
 * A browser keeps seats under the address at which they were taken. When the server has moved, its
 * new page opens the old one, which hands them over if the server's signature names the new one.
 */
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Forwarding } from '../generated';
import { keysIn, recall, remember } from '../net/storage';
import { noteKey, SERVER_KEYS } from './offline';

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
  const isVouched = (key: string) => isSignedBy(recall(key) ?? '', forwarding);
  const vouched = new Set(keysIn(SERVER_KEYS).filter(isVouched));
  const keys = keysIn('').filter((key) => vouched.has(SERVER_KEYS + (battleOf(key) ?? '')));
  return Object.fromEntries(keys.map((key) => [key, recall(key)]));
}

/**
 * Replaces nothing that is here already, and gives the battle of each seat. A former address may
 * have passed into other hands, so it is not believed about which key may send a seat elsewhere.
 */
export function unpack(baggage: Baggage): string[] {
  const keys = Object.keys(baggage).filter((key) => battleOf(key) && !key.startsWith(SERVER_KEYS));
  for (const key of keys) if (recall(key) === undefined) remember(key, baggage[key]);
  return keys.filter((key) => key.startsWith('seat/')).flatMap((key) => battleOf(key) ?? []);
}

/** It never settles if the old page cannot be opened. */
export function fetchSeats(from: string, forwarding: Forwarding): Promise<number> {
  const old = open(`${from}#/forward/${encodeURIComponent(JSON.stringify(forwarding))}`);
  return new Promise((resolve) => {
    addEventListener('message', function hear({ source, origin, data }) {
      if (source !== old || origin !== new URL(from).origin) return;
      removeEventListener('message', hear);
      old?.close();
      const battles = unpack(data as Baggage);
      resolve(Promise.allSettled(battles.map(noteKey)).then(() => battles.length));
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
