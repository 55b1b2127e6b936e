/** Throws a battle's dice again as docs/dice.md lays down, sharing no code with the server. */
import { chacha20orig } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Notice, Opening, Report, Roll, Side, Sides } from '../generated';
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

const hashOf = (purpose: string, parts: string[]) =>
  bytesToHex(sha256(concatBytes(utf8ToBytes(purpose), ...parts.map(hexToBytes))));

/** A side's nonce, from those of its seats in their order. */
export const nonceOfSide = (seats: string[]) =>
  seats.length > 1 ? hashOf('tinfield/nonces', seats) : (seats[0] ?? '00'.repeat(32));

export function drawLot(battle: string, opening: number, share: string, outcomes: number) {
  const key = digest('tinfield/lot', battle, opening, [share]);
  return Number(BigInt(`0x${bytesToHex(key.slice(0, 8))}`) % BigInt(outcomes));
}

/** Each lot's share must give the one before it, and the first the hash in the opening. */
export function checkLots(battle: string, opening: Opening, notices: Notice[]): Verdict {
  let [before, checked] = [opening.lots_hash, 0];
  for (const [index, { matter }] of notices.entries()) {
    if (matter.matter !== 'drawn') continue;
    const [{ share, outcome }, lot] = [matter, notices[index - 1]?.matter];
    const outcomes = lot?.matter === 'lot' ? lot.outcomes.length : 0;
    const isPledged = /^[0-9a-f]{64}$/.test(share) && hashOf('tinfield/lots', [share]) === before;
    if (!isPledged || !outcomes || drawLot(battle, opening.number, share, outcomes) !== outcome) {
      return { checked, sealed: 0, fault: 'lot' };
    }
    [before, checked] = [share, checked + 1];
  }
  return { checked, sealed: 0 };
}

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
  /** That of its last commit, if the server accepted it and it was not taken back here. */
  revision?: number;
  /** How it was once found to be broken. */
  fault?: Verdict['fault'];
}

export interface Verdict {
  checked: number;
  /** Rolls that cannot be checked until the battle is over. */
  sealed: number;
  fault?: 'share' | 'nonce' | 'dice' | 'lot';
  /** Later orders were played than were committed here. Another device of the seat can give them. */
  replaced?: true;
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
  const opening = pledge?.opening ?? report.opening;
  const { number, open_hash, sealed_hash } = opening;
  const lots = checkLots(battle, opening, report.notices ?? []);
  const rolls = rollsOf(report);
  const due = rolls.filter((roll) => !roll.sealed || sealedShare !== undefined);
  const verdict: Verdict = {
    checked: due.length + lots.checked,
    sealed: rolls.length - due.length,
  };

  const kept = (share: string, hash: string) => hashOfShare(battle, number, share) === hash;
  if (
    !kept(report.open_share, open_hash) ||
    (sealedShare !== undefined && !kept(sealedShare, sealed_hash))
  ) {
    return { ...verdict, fault: 'share' };
  }
  if (lots.fault) return { ...verdict, fault: lots.fault };
  const own = report.played?.commit;
  const plays = [...(own ? [own] : []), ...(report.allies ?? [])];
  const nonces = plays.sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0)).map(({ nonce }) => nonce);
  if (nonceOfSide(nonces) !== report.nonces[side]) return { ...verdict, fault: 'nonce' };
  if (report.closing === 'resolution' && pledge?.revision !== undefined) {
    const isOurs = !!own && pledge.nonces.includes(own.nonce);
    const isLater = !own || own.revision > pledge.revision;
    if (!isLater && !(isOurs && own.revision === pledge.revision)) {
      return { ...verdict, fault: 'nonce' };
    }
    if (!isOurs) verdict.replaced = true;
  }
  const source = { ...sourceOf(battle, report), opening: number, sealedShare };
  const fellTrue = (roll: Roll) => proofOf(roll, source)?.isTrue;
  return due.every(fellTrue) ? verdict : { ...verdict, fault: 'dice' };
}
