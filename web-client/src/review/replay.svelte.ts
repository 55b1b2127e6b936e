/** A battle being looked back over: whose view is on the table, at what moment, and what is picked. */
import { Playback } from '../battle/playback.svelte';
import { TICKS } from '../battle/timeline';
import { rollsOf } from '../dice/throws';
import type { Review, Roll, Scenario, Subject, Telling, Trace, Viewer } from '../generated';
import { distance, type Point } from '../geometry';
import { titlesOf } from '../log/tries';
import { troubleOf, type archived, type Trouble } from '../net/api';
import type { Seat } from '../net/seats';
import { Planner } from '../orders/planner.svelte';
import { centre } from '../table/scene';
import { Table } from '../table/table.svelte';
import { amended } from '../umpire/amended';
import { nameOfRoll, type Moment, type Pane, type Question, type Spot } from './spot';
import { pointsOf } from './traces';

export type Archive = ReturnType<typeof archived>;
export type Readable = Review & { battle: string; scenario: Scenario };

/** Pixels to the centimetre at which a measurement is near enough. */
const NEAR = 11;
/** Seconds: the last instant of a stage, before the next has any effect. */
const HAIR = 0.001;

export class Replay {
  viewer = $state<Viewer>('umpire');
  /** What that viewer was told, by the numbers of the openings. */
  steps = $state.raw<Telling[]>([]);
  /** The viewer whose steps are on their way. */
  coming = $state<Viewer>();
  pane = $state<Pane>('log');
  question = $state<Question>('fire');
  subject = $state.raw<Subject>();
  /** The handful of dice that is unfolded, and which of them. */
  dice = $state.raw<{ opening: number; rolls: Roll[]; roll: Roll }>();
  trouble = $state.raw<Trouble>();
  #drawn = $state.raw<{ opening: number; time: number; traces: Trace[] }>();

  readonly playback: Playback;
  readonly table: Table;
  readonly scenario: Scenario;
  /** By the numbers of the steps. */
  readonly titles = $derived(titlesOf(this.steps));

  /** `fullest` is the truth, unless there is only one side's view. */
  constructor(
    readonly archive: Archive,
    readonly review: Readable,
    readonly fullest: [Telling, ...Telling[]],
    /** The one by which a battle that is still going on was opened. */
    readonly seat?: Seat,
  ) {
    const { viewers } = review;
    const scenario = amended(
      review.scenario,
      fullest.map(({ view }) => view),
    );
    [this.scenario, this.steps, this.viewer] = [scenario, fullest, viewers[0] ?? 'umpire'];
    this.playback = new Playback(() => ({ scenario, reports: this.steps }), true);
    const planner = $derived(new Planner((this.steps.at(-1) ?? fullest[0]).view));
    this.table = new Table(
      scenario,
      viewers[0] === 'red' ? 'red' : 'blue',
      this.playback,
      () => planner,
    );
    this.table.onpick = (piece, at) => this.pick(piece ? { unit: piece.id } : this.#markerAt(at));
    // So that "Why?" is about the line that was last pressed.
    this.table.onread = ([unit]) => {
      if (unit !== undefined && this.pane === 'log') this.subject = { unit };
    };
  }

  /** The last opening that orders or the umpire closed; 0 if there is none. */
  get last(): number {
    return Math.max(
      0,
      this.steps.findLastIndex(({ closing }) => closing !== 'conclusion'),
    );
  }

  get opening(): number {
    return this.playback.report ?? this.last;
  }

  get step(): Telling {
    return this.steps[this.opening] ?? this.fullest[0];
  }

  get unit(): number | undefined {
    return this.subject && 'unit' in this.subject ? this.subject.unit : undefined;
  }

  get hasTruth() {
    return this.review.viewers.includes('umpire');
  }

  get moment(): Moment | undefined {
    const { timeline, time } = this.playback;
    const span = timeline?.spans.find(({ start, length }) => time < start + length);
    return span && { stage: span.stage, part: (time - span.start) / span.length };
  }

  /** They belong to one moment, and go when it does. */
  get traces(): Trace[] {
    const drawn = this.#drawn;
    const isNow = drawn?.opening === this.opening && drawn.time === this.playback.time;
    return isNow ? drawn.traces : [];
  }

  get spot(): Spot {
    const { viewer, moment, subject, pane, question, dice } = this;
    const isElsewhere = dice && dice.opening !== this.opening;
    const opening = dice?.opening ?? this.opening;
    const cycle = this.steps[opening]?.cycle ?? 0;
    const roll = dice && nameOfRoll(dice.roll);
    return {
      viewer,
      cycle,
      step: opening === 0 || opening === this.#firstTry(cycle) ? undefined : opening,
      moment: isElsewhere ? undefined : moment,
      subject,
      pane,
      question,
      roll,
    };
  }

  async visit({ viewer, cycle = 0, step, moment, subject, pane, question, roll }: Spot) {
    const opening = step ?? this.#firstTry(cycle);
    this.go(opening, moment);
    if (viewer) await this.become(viewer);
    this.go(opening, moment);
    const isKnown = !subject || !('unit' in subject) || subject.unit in this.scenario.muster;
    const isDoubted = this.review.verification?.verdict === 'unsound';
    this.subject = isKnown ? subject : undefined;
    [this.pane, this.question] = [pane ?? (isDoubted ? 'checks' : 'log'), question ?? 'fire'];
    // The deal goes with deployment, and each has rolls under rules of its own.
    for (const number of cycle === 0 ? [0, opening] : [opening]) {
      const rolls = rollsOf(this.steps[number] ?? { entries: [] });
      this.unfold(
        number,
        rolls.filter((it) => nameOfRoll(it) === roll),
      );
    }
  }

  /** Changes whose view is shown, and stays at the same moment. */
  async become(viewer: Viewer) {
    if (!this.review.viewers.includes(viewer) || viewer === (this.coming ?? this.viewer)) return;
    this.coming = viewer;
    const isFullest = viewer === this.review.viewers[0];
    const steps = isFullest ? this.fullest : await this.attempt(() => this.archive.told(viewer));
    if (this.coming !== viewer) return;
    this.coming = undefined;
    if (!steps) return;
    const { opening, moment } = this;
    this.playback.finish();
    [this.viewer, this.steps, this.#drawn] = [viewer, steps, undefined];
    if (this.unit === undefined) this.subject = undefined;
    this.go(opening, moment);
  }

  /** Stops at a moment of a cycle, or with none at its end. */
  go(opening: number, moment?: Moment) {
    this.playback.seek(Math.max(1, Math.min(opening, this.last)), 0);
    const { timeline } = this.playback;
    if (!timeline) return;
    const span = timeline.spans.find(({ stage }) => stage === moment?.stage);
    // This viewer saw nothing of that stage, so he is at the start of the next that he did see.
    const order = this.fullest[opening]?.entries.map(({ stage }) => stage) ?? [];
    const next = timeline.spans.find(
      ({ stage }) => moment && order.indexOf(stage) > order.indexOf(moment.stage),
    );
    const within = span && moment && Math.min(span.length - HAIR, moment.part * span.length);
    this.playback.time = span ? span.start + (within ?? 0) : (next?.start ?? timeline.length);
  }

  goToTick(opening: number, tick: number) {
    this.go(opening, { stage: 'movement', part: tick / TICKS });
  }

  pick(subject: Subject | undefined) {
    [this.subject, this.#drawn] = [subject, undefined];
    if (!subject || ['why', 'follow', 'orders'].includes(this.pane)) return;
    this.pane = 'unit' in subject ? 'follow' : 'markers';
  }

  /** Draws on the table for this moment, and brings the drawing into view. */
  draw(traces: Trace[]) {
    const { table, opening } = this;
    this.#drawn = { opening, time: this.playback.time, traces };
    const pieces = table.scene.pieces.filter(({ id }) => id === this.unit);
    const points = [...traces.flatMap(pointsOf), ...pieces.map(centre)];
    if (points.length > 0) table.look(table.camera.framing(points, NEAR).zoomed(0.8));
  }

  unfold(opening: number, rolls: Roll[]) {
    if (rolls[0]) this.dice = { opening, rolls, roll: rolls[0] };
  }

  /** Whatever goes wrong is shown over the table. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      const result = await work();
      this.trouble = undefined;
      return result;
    } catch (error) {
      this.trouble = troubleOf(error);
    }
  }

  /** The first, so that a link made before a rewind still points where it did. */
  #firstTry(cycle: number): number {
    const found = this.steps.findIndex((it) => it.closing === 'resolution' && it.cycle === cycle);
    return found < 0 ? this.last : found;
  }

  #markerAt(at: Point): Subject | undefined {
    const { scene, camera } = this.table;
    const near = scene.markers.filter((it) => distance(it.at, at) * camera.scale < 22);
    const [marker] = near.sort((a, b) => distance(a.at, at) - distance(b.at, at));
    return marker && { marker: marker.number };
  }
}
