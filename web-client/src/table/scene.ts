/** What stands on the table at one moment. */
import type {
  Kind,
  ManId,
  Marker,
  Muster,
  Pose,
  Scenario,
  Side,
  Sighting,
  Size,
  View,
} from '../generated';
import {
  between,
  centreOf,
  distance,
  distanceToBlock,
  nearestInBlock,
  type Point,
} from '../geometry';
import { drawnUp, pairingsOf, type Band, type Pairing } from './men';
import { closeIn } from './press';
import { GENERAL_BASE, standAside } from './generals';

export type Arm = 'foot' | 'pikes' | 'bows' | 'horse' | 'guns' | 'wagon' | 'general' | 'dummy';

const ARMS: Record<Kind, Arm> = {
  'line-infantry': 'foot',
  'light-infantry': 'foot',
  'light-cavalry': 'horse',
  'medium-cavalry': 'horse',
  'heavy-cavalry': 'horse',
  cossacks: 'horse',
  'foot-artillery': 'guns',
  'horse-artillery': 'guns',
  'light-foot': 'foot',
  'medium-foot': 'foot',
  'heavy-foot': 'foot',
  'medium-horse': 'horse',
  'heavy-horse': 'horse',
  wagon: 'wagon',
  engine: 'guns',
  general: 'general',
  dummy: 'dummy',
};

/** By the kind that it now is, since riders dismount, and for foot by what they carry. */
export function armOf(muster: Muster | undefined, now?: Kind): Arm {
  if (!muster || muster.kind === 'dummy') return 'dummy';
  const [arm, weapon = ''] = [ARMS[now ?? muster.kind], muster.retinue?.kit.weapon];
  if (arm !== 'foot') return arm;
  if (['bow', 'crossbow', 'handgun'].includes(weapon)) return 'bows';
  return weapon === 'spear' || weapon.startsWith('pike') ? 'pikes' : 'foot';
}

export interface Piece extends Band {
  arm: Arm;
  /** One of the viewer's own that the enemy does not see, with the marker that he sees instead. */
  unseen?: { marker?: number };
  /** Where a general is shown, if not where he stands. */
  spot?: Point;
}

/** Something that passes; `age` runs from 0 to 1. */
export type Effect = { age: number; unit: number } & (
  | { kind: 'volley' | 'cannonade' | 'charge' | 'clash'; target: number }
  | { kind: 'arrows' | 'bolts'; target: number; shots: number }
  | { kind: 'loss'; halves: number }
  | { kind: 'shock' }
);

/** A fallen man. While he falls, he has the place that he stood in and an age from 0 to 1. */
export interface Casualty extends ManId {
  at: Point;
  from?: Point;
  age?: number;
}

export interface Scene {
  pieces: Piece[];
  markers: Marker[];
  holders: (Side | null)[];
  effects: Effect[];
  pairings: Pairing[];
  /** It is a moment of a cycle that is played. */
  moving?: boolean;
  /** Seconds since the duels began, while they last. */
  fray?: number;
  /** In the cycle that is being played. */
  fallen: Casualty[];
}

export function pieceOf(scenario: Scenario, view: View, sighting: Sighting): Piece {
  const own = view.own.find(({ id }) => id === sighting.id);
  const arm = armOf(scenario.muster[sighting.id], sighting.kind);
  return {
    ...sighting,
    arm,
    stands: arm === 'dummy' ? [] : drawnUp(sighting),
    unseen: own && !own.shown && view.cycle > 0 ? { marker: own.marker ?? undefined } : undefined,
  };
}

/** Laying out a melee is too slow to do for every frame. */
const laidOut = new WeakMap<View, Piece[]>();

export function sceneOf(scenario: Scenario, view: View): Scene {
  const pairings = pairingsOf(view.units);
  const drawn = () => view.units.map((sighting) => pieceOf(scenario, view, sighting));
  const known = laidOut.get(view) ?? closeIn(drawn(), pairings);
  laidOut.set(view, known);
  const pieces = known.map((piece) => ({ ...piece }));
  return {
    pieces,
    markers: view.markers,
    holders: view.holders,
    effects: [],
    pairings,
    fallen: [],
  };
}

/** The units of each melee: those that fight each other, or the same enemy. */
export function meleesOf(units: Pick<Sighting, 'id' | 'fighting'>[]): number[][] {
  return units.reduce<number[][]>((melees, { id, fighting = [] }) => {
    if (fighting.length === 0) return melees;
    const own = [id, ...fighting];
    const joined = melees.filter((melee) => melee.some((unit) => own.includes(unit)));
    const whole = [...new Set([...joined.flat(), ...own])];
    return [...melees.filter((melee) => !joined.includes(melee)), whole];
  }, []);
}

export const centre = ({ pose, size }: { pose: Pose; size: Size }) => centreOf(pose, size);

/** Each two units that fight: where they touch, and whether any of their men are paired off. */
export function clashesOf({ pieces, pairings }: Pick<Scene, 'pieces' | 'pairings'>) {
  const fights = (one: Piece, other: Piece) => one.fighting?.includes(other.id);
  return pieces.flatMap((one) =>
    pieces
      .filter((other) => fights(one, other) && (one.id < other.id || !fights(other, one)))
      .map((other) => {
        const near = nearestInBlock(centre(other), one.pose, one.size);
        const far = nearestInBlock(near, other.pose, other.size);
        const isTheirs = ({ unit }: ManId) => unit === one.id || unit === other.id;
        return {
          at: between(nearestInBlock(far, one.pose, one.size), far, 0.5),
          hasDuels: pairings.some(({ men }) => men.every(isTheirs)),
        };
      }),
  );
}

/** The piece nearest a point, within `slack`. A general is small, so he wins a close call. */
export function pieceAt(
  pieces: Piece[],
  point: Point,
  slack: number,
  isWanted: (piece: Piece) => boolean = () => true,
): Piece | undefined {
  // From close by, his base is wider than twice the slack.
  const lead = Math.max(slack, GENERAL_BASE - slack);
  const gap = (piece: Piece) =>
    piece.arm === 'general'
      ? distance(point, piece.spot ?? centre(piece)) - lead
      : distanceToBlock(point, piece.pose, piece.size);
  // Generals stand aside from every unit, wanted or not.
  return standAside(pieces)
    .filter((piece) => isWanted(piece) && gap(piece) <= slack)
    .sort((a, b) => gap(a) - gap(b))[0];
}
