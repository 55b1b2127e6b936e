/** Throws a battle's dice again as docs/dice.md lays down, sharing no code with the server. */
import { chacha20orig } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Opening, Report, Roll, Side, Sides } from '../generated';
import { rollsOf } from './throws';

const FAIR_WORDS = 4294967292;

function digest(purpose: string, battle: string, opening: number, parts: string[]): Uint8Array {
  const number = opening.toString(16).padStart(8, '0');
  return sha256(concatBytes(utf8ToBytes(purpose), ...[battle, number, ...parts].map(hexToBytes)));
}

export const hashOfShare = (battle: string, opening: number, share: string) =>
  bytesToHex(digest('tinfield/share', battle, opening, [share]));

export const keyOf = (battle: string, opening: number, share: string, nonces: Sides<string>) =>
  digest('tinfield/key', battle, opening, [share, nonces.blue, nonces.red]);

export function throwDice(key: Uint8Array, address: string, dice: number): number[] {
  const nonce = sha256(utf8ToBytes(address)).slice(0, 8);
  for (let words = dice; ; words++) {
    const stream = new DataView(chacha20orig(key, nonce, new Uint8Array(4 * words)).buffer);
    const fair = Array.from({ length: words }, (_, word) => stream.getUint32(4 * word, true))
      .filter((word) => word < FAIR_WORDS)
      .map((word) => (word % 6) + 1);
    if (fair.length === dice) return fair;
  }
}

export const addressOf = ({ test, index }: Roll) => `${test.rule}/${test.unit}/${index}`;

/** All that the dice of one opening follow from. */
export interface DiceSource {
  battle: string;
  opening: number;
  nonces: Sides<string>;
  openShare: string;
  /** Known once the battle is over. */
  sealedShare?: string;
}

export function sourceOf(
  battle: string,
  report: Pick<Report, 'nonces' | 'open_share'> & { opening: Pick<Opening, 'number'> },
  sealedShares: string[] = [],
): DiceSource {
  const { opening, nonces, open_share: openShare } = report;
  return {
    battle,
    opening: opening.number,
    nonces,
    openShare,
    sealedShare: sealedShares[opening.number],
  };
}

/** A roll thrown again. Nothing comes of a sealed one until its share is known. */
export function proofOf(roll: Roll, source: DiceSource) {
  const share = roll.sealed ? source.sealedShare : source.openShare;
  if (share === undefined) return;
  const key = keyOf(source.battle, source.opening, share, source.nonces);
  const faces = throwDice(key, addressOf(roll), roll.test.throw.startsWith('two-') ? 2 : 1);
  return { share, key: bytesToHex(key), faces, isTrue: faces.join() === roll.faces.join() };
}

/** What this browser knew of an opening before its dice were thrown. */
export interface Pledge {
  opening: Opening;
  /** Each nonce that it sent, since a commit may be taken back and made again. */
  nonces: string[];
  /** How it was once found to be broken. */
  fault?: Verdict['fault'];
}

export interface Verdict {
  checked: number;
  /** Rolls that cannot be checked until the battle is over. */
  sealed: number;
  fault?: 'share' | 'nonce' | 'dice';
}

export interface Witness {
  battle: string;
  side: Side;
  pledge?: Pledge;
  sealedShare?: string;
}

export function checkReport(report: Report, witness: Witness): Verdict {
  try {
    return judge(report, witness);
  } catch {
    // A share or nonce that is not even hexadecimal.
    return { checked: 0, sealed: 0, fault: 'share' };
  }
}

function judge(report: Report, { battle, side, pledge, sealedShare }: Witness): Verdict {
  const { number, open_hash, sealed_hash } = pledge?.opening ?? report.opening;
  const rolls = rollsOf(report);
  const due = rolls.filter((roll) => !roll.sealed || sealedShare !== undefined);
  const verdict = { checked: due.length, sealed: rolls.length - due.length };

  const kept = (share: string, hash: string) => hashOfShare(battle, number, share) === hash;
  if (
    !kept(report.open_share, open_hash) ||
    (sealedShare !== undefined && !kept(sealedShare, sealed_hash))
  ) {
    return { ...verdict, fault: 'share' };
  }
  if (report.played && pledge?.nonces.length && !pledge.nonces.includes(report.nonces[side])) {
    return { ...verdict, fault: 'nonce' };
  }
  const source = { ...sourceOf(battle, report), opening: number, sealedShare };
  const fellTrue = (roll: Roll) => proofOf(roll, source)?.isTrue;
  return due.every(fellTrue) ? verdict : { ...verdict, fault: 'dice' };
}
