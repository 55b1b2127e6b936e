import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import type { Matter, Notice, Played, Report, Roll, View } from '../generated';
import { entry, roll } from '../samples';
import { Auditor } from './auditor';
import {
  checkLots,
  checkReport,
  drawLot,
  hashOfShare,
  keyOf,
  nonceOfSide,
  throwDice,
  type Witness,
} from './check';

// The test vectors of docs/dice.md.
const battle = '000102030405060708090a0b0c0d0e0f';
const [open, sealed] = ['11'.repeat(32), '22'.repeat(32)];
const nonces = { blue: '33'.repeat(32), red: '44'.repeat(32) };
const opening = {
  number: 2,
  open_hash: '0737ded238517a01ddbd1ffffcae6a8e9de9fe676d3f6d8b3b99bb1020cdf0c9',
  sealed_hash: 'c57f22cddf9381af6757b80b7da9cfeb25550e1efcf71cb13be14317e329a8f0',
  lots_hash: '49949f1950d129bdbb206233b6e11bebd5c2d6a7f4e68c7f5412ffae2d75df1c',
  link: '',
};
const lots = [
  'df5d93c0cdd93a3f31904257f6367a89826c8b1b61ae6747997fb80dab46632d',
  '3fe9498bd69b5e1c17e4d0f721dde10a0e7987a301d1dbf4a46405c13f04632a',
] as const;
const team = 'fb19f9a8aec8b09152b20ecf340204544c824072d86075cb1bed7f0934a6a9fd';

test('hashes, keys and dice are those of the specification', () => {
  const key = keyOf(battle, 2, open, nonces);
  expect(hashOfShare(battle, 2, open)).toBe(opening.open_hash);
  expect(bytesToHex(key)).toBe('2bec3fd54306e51f0ee4af54d048d368b8941ee3fc91f2268fe2d8b8de094198');
  expect(throwDice(key, 'fire.hit/3/0', 8)).toEqual([2, 1, 5, 1, 2, 5, 4, 1]);
  expect(throwDice(key, 'fire.hit/3/1', 8)).toEqual([3, 3, 4, 1, 5, 5, 4, 4]);
  const skipping = hexToBytes('f2c93309'.padEnd(64, '0'));
  expect(throwDice(skipping, 'fire.hit/3/0', 8)).toEqual([1, 1, 6, 2, 1, 2, 6, 3]);
  expect(drawLot(battle, 2, lots[0], 36)).toBe(6);
  expect(nonceOfSide([nonces.blue, nonces.red])).toBe(team);
});

describe('a report', () => {
  const secret = (face: number) => ({ ...roll('morale.test', 17, [face]), sealed: true });
  const witness: Witness = {
    battle,
    side: 'blue',
    pledge: { opening, nonces: [nonces.blue], revision: 5 },
  };
  const played = (revision: number, nonce: string) => ({ commit: { revision, nonce } }) as Played;
  const report = (rolls: Roll[], change: Partial<Report> = {}) => {
    const entries = rolls.map((it) => entry('fire', it));
    const own = { closing: 'resolution', played: played(5, nonces.blue) };
    return { opening, open_share: open, nonces, entries, ...own, ...change } as Report;
  };

  test('has its open rolls checked at once, and its sealed ones at the end', () => {
    const honest = report([roll('fire.hit', 3, [2]), secret(2)]);
    const atEnd = { ...witness, sealedShare: sealed };
    expect(checkReport(honest, witness)).toEqual({ checked: 1, sealed: 1 });
    expect(checkReport(honest, atEnd)).toEqual({ checked: 2, sealed: 0 });
    expect(checkReport(report([secret(6)]), atEnd).fault).toBe('dice');
  });

  test('is caught with a changed die', () => {
    expect(checkReport(report([roll('fire.hit', 3, [6])]), witness).fault).toBe('dice');
  });

  test('stays caught after a reload, though the server then sends the true dice', () => {
    const seat = { battle, seat: 1, side: 'red', secret: '', since: 0 } as const;
    const faultOf = (face: number) => {
      const sent = report([roll('fire.hit', 3, [face])], {
        view: {} as View,
        played: played(1, nonces.red),
      });
      return new Auditor(seat).check([sent])[opening.number]?.fault;
    };
    expect([2, 6, 2].map(faultOf)).toEqual([undefined, 'dice', 'dice']);
  });

  test('is caught if the battle ends and its sealed share is held back', () => {
    const seat = { battle, seat: 0, side: 'blue', secret: '', since: 0 } as const;
    const faultOf = (sealed_shares: string[]) => {
      const last = report([secret(2)], { view: { outcome: {} } as View, sealed_shares });
      return new Auditor(seat).check([last])[opening.number]?.fault;
    };
    expect([['', '', sealed], []].map(faultOf)).toEqual([undefined, 'share']);
  });

  test('is caught with another share, even if its hash is changed to match', () => {
    const changed = { ...opening, open_hash: opening.sealed_hash };
    const forged = report([], { open_share: sealed, opening: changed });
    expect(checkReport(forged, witness).fault).toBe('share');
  });

  test('is caught with a nonce that this browser did not send', () => {
    const forged = report([], { nonces: { ...nonces, blue: nonces.red } });
    expect(checkReport(forged, witness).fault).toBe('nonce');
    for (const revision of [4, 5]) {
      const swapped = { ...forged, played: played(revision, nonces.red) };
      expect(checkReport(swapped, witness).fault).toBe('nonce');
    }
  });

  test('raises no alarm, but says so, if later orders came from another device', () => {
    const later = report([], {
      nonces: { ...nonces, blue: nonces.red },
      played: played(7, nonces.red),
    });
    expect(checkReport(later, witness)).toEqual({ checked: 0, sealed: 0, replaced: true });
    const takenBack = { ...witness, pledge: { opening, nonces: [nonces.blue] } };
    expect(checkReport(later, takenBack)).toEqual({ checked: 0, sealed: 0 });
  });

  test('of a team is caught if this seat’s nonce is no part of the side’s', () => {
    const allies = [{ seat: 1, nonce: nonces.red }] as Report['allies'];
    const faultOf = (blue: string) =>
      checkReport(report([], { allies, nonces: { ...nonces, blue } }), witness).fault;
    expect([team, nonces.red].map(faultOf)).toEqual([undefined, 'nonce']);
  });

  test('of a ruling has no nonce, whatever was committed', () => {
    const zeros = '00'.repeat(32);
    const ruling = report([], {
      closing: 'ruling',
      played: null,
      nonces: { blue: zeros, red: zeros },
    });
    expect(checkReport(ruling, witness)).toEqual({ checked: 0, sealed: 0 });
  });
});

test('a lot is caught with another outcome, or with a share out of its turn', () => {
  const cast = (share: string, off = 0): Matter[] => [
    { matter: 'lot', outcomes: ['a', 'b', 'c'] },
    { matter: 'drawn', share, outcome: (drawLot(battle, 2, share, 3) + off) % 3 },
  ];
  const check = (matters: Matter[]) =>
    checkLots(
      battle,
      opening,
      matters.map((matter) => ({ matter }) as Notice),
    );
  expect(check([...cast(lots[0]), ...cast(lots[1])])).toEqual({ checked: 2, sealed: 0 });
  const forged = [cast(lots[0], 1), cast(lots[1]), cast(lots[0]).slice(1)];
  expect(forged.map((it) => check(it).fault)).toEqual(['lot', 'lot', 'lot']);
});
