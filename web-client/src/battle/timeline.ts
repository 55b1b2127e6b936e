/** A cycle's entries laid out in seconds, and the table at any one of them. */
import type {
  Blow,
  Entry,
  Keyframe,
  Marker,
  Report,
  Scenario,
  Stage,
  Status,
  View,
} from '../generated';
import { between, centreOf, clamp, mix, offset, segments, turnBetween } from '../geometry';
import { armOf, pieceOf, sceneOf, type Effect, type Piece, type Scene } from '../table/scene';
import { Choreography } from './choreography';
import { frameOf, type Frame } from './frames';

/** As much of a report as is needed to play it and to tell it. A rehearsal has no more. */
export type Told = Pick<Report, 'closing' | 'cycle' | 'entries' | 'view'> & {
  opening: { number: number };
};

export const TICKS = 120;
/** A marker's path has a point at each quarter of the cycle. */
const MARKER_TICKS = TICKS / 4;

const SECONDS: Record<Stage, number> = {
  deployment: 0,
  command: 0.5,
  'self-possession': 0.4,
  movement: 2.6,
  fire: 1.7,
  melee: 1.4,
  morale: 0.9,
  reckoning: 0.4,
  ruling: 0,
};

/** A melee that is fought man by man has more to show. */
const DUELS_SECONDS = 3.4;

/** How far into its stage an event comes, so that the smoke is seen before the losses. */
const CUES: Partial<Record<Entry['event']['event'], number>> = {
  lost: 0.35,
  damaged: 0.35,
  repulsed: 0.5,
  steadied: 0.6,
  rallied: 0.6,
  fled: 0.6,
  destroyed: 0.9,
};

/** The same where men fall one by one, and their loss is summed up afterwards. */
const MEN_CUES: typeof CUES = { ...CUES, duelled: 0.62, lost: 0.72 };
const BLOWS: Record<Blow, number> = {
  missile: 0.45,
  'first-strike': 0.12,
  collision: 0.2,
  duel: 0.55,
};

export interface Span {
  stage: Stage;
  start: number;
  length: number;
}

/** Its centre and facing change evenly; its shape changes all at once. */
export function frameAt(keyframes: Keyframe[], tick: number): Frame | undefined {
  const path = keyframes.map(frameOf);
  const leg = segments(path).find(([from, to]) => from.tick <= tick && tick < to.tick);
  if (!leg) return path.findLast((frame) => frame.tick <= tick) ?? path[0];
  const [from, to] = leg;
  const part = (tick - from.tick) / (to.tick - from.tick);
  const facing = from.facing + mix(0, turnBetween(from.facing, to.facing), part);
  const at = between(centreOf(from, from.size), centreOf(to, to.size), part);
  return { ...from, facing, at: offset({ at, facing }, 0, from.size.depth / 2) };
}

export class Timeline {
  readonly spans: Span[] = [];
  readonly length: number = 0;
  /** All but the rolls, which are many and show nothing. */
  readonly #entries: Entry[];
  readonly #cues: typeof CUES;
  readonly #choreography?: Choreography;

  constructor(
    private readonly scenario: Scenario,
    readonly before: View,
    readonly report: Told,
  ) {
    this.#entries = report.entries.filter(({ event }) => event.event !== 'rolled');
    const byMan = scenario.muster.some(({ retinue }) => retinue);
    this.#cues = byMan ? MEN_CUES : CUES;
    if (report.closing !== 'resolution' || report.cycle === 0) return;
    for (const stage of new Set(report.entries.map((entry) => entry.stage))) {
      const length = byMan && stage === 'melee' ? DUELS_SECONDS : SECONDS[stage];
      this.spans.push({ stage, start: this.length, length });
      this.length += length;
    }
    if (!byMan) return;
    const scenes = [before, report.view].map((view) => sceneOf(scenario, view)) as [Scene, Scene];
    this.#choreography = new Choreography(this, scenes, (time) => this.#unitsAt(time));
  }

  timeOf({ stage, tick, event }: Entry): number {
    const span = this.spans.find((it) => it.stage === stage);
    // Men who fall to one kind of blow do not all fall at once.
    const cue = event.event === 'fell' ? BLOWS[event.blow] + (event.man % 7) / 40 : undefined;
    const part = stage === 'movement' ? tick / TICKS : (cue ?? this.#cues[event.event] ?? 0);
    return span ? span.start + part * span.length : 0;
  }

  sceneAt(time: number): Scene {
    const isOver = time >= this.length;
    const scene = isOver ? sceneOf(this.scenario, this.report.view) : this.#unitsAt(time);
    this.#choreography?.arrange(scene, time);
    return { ...scene, moving: true };
  }

  #unitsAt(time: number): Scene {
    const scene = sceneOf(this.scenario, this.before);
    for (const entry of this.#entries) {
      const since = time - this.timeOf(entry);
      if (since < 0) continue;
      this.#happen(scene, entry);
      scene.effects.push(...effectsOf(entry, since).filter(({ age }) => age < 1));
    }
    const span = this.spans.find(({ stage }) => stage === 'movement');
    const tick = span ? clamp((time - span.start) / span.length, 0, 1) * TICKS : TICKS;
    for (const entry of this.#entries) this.#move(scene, entry, tick);
    return scene;
  }

  #move(scene: Scene, { event }: Entry, tick: number) {
    if (event.event === 'moved') {
      const frame = frameAt(event.path, tick);
      const piece = scene.pieces.find(({ id }) => id === event.unit);
      if (!frame || !piece) return;
      const { at, facing, size, formation } = frame;
      const after = this.report.view.units.find(({ id }) => id === event.unit);
      if (formation !== piece.formation && after?.formation === formation)
        piece.files = after.files;
      const shares = formation === 'garrison' ? (piece.shares ?? after?.shares) : undefined;
      Object.assign(piece, { pose: { at, facing }, size, formation, shares });
    } else if (event.event === 'marker-moved') {
      const quarter = Math.min(Math.floor(tick / MARKER_TICKS), event.path.length - 1);
      const from = event.path[quarter] ?? event.marker.at;
      const at = between(from, event.path[quarter + 1] ?? from, tick / MARKER_TICKS - quarter);
      scene.markers = scene.markers.map((it) => (isSame(it, event.marker) ? { ...it, at } : it));
    }
  }

  #happen(scene: Scene, { event }: Entry) {
    const piece = scene.pieces.find(({ id }) => 'unit' in event && id === event.unit);
    const remove = () => (scene.pieces = scene.pieces.filter((it) => it !== piece));
    const lift = (marker: Pick<Marker, 'side' | 'number'>) =>
      (scene.markers = scene.markers.filter((it) => !isSame(it, marker)));
    const isOwn = (side: string) => [side, 'umpire'].includes(this.before.viewer);
    const place = (marker: Marker) =>
      (scene.markers = isOwn(marker.side) ? scene.markers : [...lift(marker), marker]);
    switch (event.event) {
      case 'sighted':
        lift({ side: event.sighting.side, number: event.marker ?? 0 });
        remove().push({
          ...pieceOf(this.scenario, this.before, event.sighting),
          unseen: undefined,
        });
        return;
      case 'arrived':
        return remove().push(pieceOf(this.scenario, this.report.view, event.sighting));
      case 'hidden':
        return piece && !isOwn(piece.side) && remove();
      case 'saved':
      case 'destroyed':
        return remove();
      case 'dummy-exposed':
        remove();
        return lift(event.marker);
      case 'marker-appeared':
        return place(event.marker);
      case 'marker-split':
        lift(event.marker);
        return event.into.forEach((number) => place({ ...event.marker, number }));
      case 'marker-left':
        return lift(event.marker);
      case 'lost':
        return piece && (piece.figures = event.left);
      case 'onset':
        return piece && (piece.fighting = [...(piece.fighting ?? []), event.target]);
      case 'dismounted': {
        const kind = this.report.view.units.find(({ id }) => id === event.unit)?.kind;
        const arm = armOf(this.scenario.muster[event.unit], kind);
        return piece && kind && Object.assign(piece, { kind, arm });
      }
      case 'wavered':
        return mark(piece, ['wavering', 'disordered']);
      case 'fled':
        return mark(piece, ['fleeing']);
      case 'repulsed':
        return mark(piece, ['repulsed']);
      case 'steadied':
      case 'rallied':
        return mark(piece, [], ['wavering', 'fleeing']);
      case 'objective-taken':
        return (scene.holders = scene.holders.with(event.objective, event.side));
    }
  }
}

function isSame(a: Marker, b: Pick<Marker, 'side' | 'number'>) {
  return a.side === b.side && a.number === b.number;
}

function mark(piece: Piece | undefined, gains: Status[], loses: Status[] = []) {
  if (piece) piece.statuses = [...piece.statuses, ...gains].filter((it) => !loses.includes(it));
}

function effectsOf({ event }: Entry, since: number): Effect[] {
  switch (event.event) {
    case 'fired': {
      const kind = event.weapon === 'shot' || event.weapon === 'shell' ? 'cannonade' : 'volley';
      return [{ kind, unit: event.unit, target: event.target, age: since / 1.7 }];
    }
    case 'volley': {
      const { unit, target, weapon, shots } = event;
      const volley = { unit, target, age: since / 1.7 };
      if (weapon === 'bow') return [{ ...volley, kind: 'arrows', shots }];
      if (weapon === 'crossbow') return [{ ...volley, kind: 'bolts', shots }];
      return [{ ...volley, kind: weapon === 'shot' ? 'cannonade' : 'volley' }];
    }
    case 'impetuous':
    case 'charged':
    case 'counter-charged':
      return [{ kind: 'charge', unit: event.unit, target: event.target, age: since / 1.2 }];
    case 'onset':
    case 'contact':
      return [{ kind: 'clash', unit: event.unit, target: event.target, age: since / 0.8 }];
    case 'fought':
      return [{ kind: 'clash', unit: event.unit, target: event.other, age: since / 1.2 }];
    case 'lost':
      return [{ kind: 'loss', unit: event.unit, halves: event.halves, age: since / 1.3 }];
    case 'wavered':
    case 'daunted':
    case 'shaken':
    case 'balked':
    case 'damaged':
    case 'fled':
      return [{ kind: 'shock', unit: event.unit, age: since / 0.7 }];
    default:
      return [];
  }
}
