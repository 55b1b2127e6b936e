import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { recall, remember } from '../net/storage';
import { pack, unpack } from './forwarding';

const [ours, theirs] = ['a'.repeat(32), 'b'.repeat(32)];
const [seed, otherSeed] = [new Uint8Array(32).fill(1), new Uint8Array(32).fill(2)];

function signed(to: string, until: number) {
  const when = new DataView(new ArrayBuffer(8));
  when.setBigUint64(0, BigInt(until));
  const parts = [utf8ToBytes('tinfield/address'), sha256(utf8ToBytes(to))];
  const signature = ed25519.sign(concatBytes(...parts, new Uint8Array(when.buffer)), seed);
  return { from: [], to, until, signature: bytesToHex(signature) };
}

remember(`server-key/${ours}`, bytesToHex(ed25519.getPublicKey(seed)));
remember(`server-key/${theirs}`, bytesToHex(ed25519.getPublicKey(otherSeed)));
for (const key of [`seat/${ours}/red`, `seat/${theirs}/red`, 'host-key']) remember(key, 'secret');

test('seats go only where their own server has lately said that it is', () => {
  const word = signed('https://new.example/', Date.now() + 3_600_000);
  expect(Object.keys(pack(word))).toEqual([`server-key/${ours}`, `seat/${ours}/red`]);
  expect(pack({ ...word, to: 'https://elsewhere.example/' })).toEqual({});
  expect(pack({ ...word, until: word.until + 1 })).toEqual({});
  expect(pack({ ...word, signature: 'nonsense' })).toEqual({});
  expect(pack(signed(word.to, Date.now() - 1))).toEqual({});
});

test('what arrives replaces nothing, and is only about battles', () => {
  const [held, fresh] = [`seat/${ours}/red`, `seat/${ours}/blue`];
  expect(unpack({ [held]: 'other', [fresh]: 'new', language: 'ru' })).toEqual([ours, ours]);
  expect([held, fresh, 'language'].map(recall)).toEqual(['secret', 'new', undefined]);
});

test('whoever holds a former address cannot have his own key trusted', () => {
  const [later, key] = ['c'.repeat(32), recall(`server-key/${ours}`)];
  unpack({ [`server-key/${theirs}/x`]: key, [`server-key/${later}`]: key });
  remember(`seat/${later}/red`, 'secret');
  const packed = Object.keys(pack(signed('https://thief.example/', Date.now() + 3_600_000)));
  expect(packed.filter((it) => !it.includes(ours))).toEqual([]);
});
