/** Which moment of the battle is on the table: the present, or one in a cycle already fought. */
import type { Entry, Moment, Scenario } from '../generated';
import { stepAt, stepsBefore } from '../log/numbers';
import { standing } from '../log/tries';
import type { Casualty } from '../table/scene';
import { TICKS, Timeline, type Told } from './timeline';

export interface History {
  scenario: Scenario;
  /** Oldest first, with no gaps. */
  reports: Told[];
}

export class Playback {
  /** None for the present. */
  timeline = $state.raw<Timeline>();
  time = $state(0);
  playing = $state(false);
  #frame = 0;

  /** One that `lingers` stays on the last moment, and does not go on to the present. */
  constructor(
    private readonly battle: () => History,
    private readonly lingers = false,
  ) {}

  /** The numbers of the reports that have something to show, and one before them to show it from. */
  get cycles(): number[] {
    return this.battle()
      .reports.slice(1)
      .filter(({ closing, cycle }) => closing === 'resolution' && cycle > 0)
      .map(({ opening }) => opening.number);
  }

  get report(): number | undefined {
    return this.timeline?.report.opening.number;
  }

  /** How things stood as the cycle on the table began, until it has played to its end. */
  readonly before = $derived(
    this.timeline && this.time < this.timeline.length ? this.timeline.before : undefined,
  );

  /** The past moment that is on the table, as the record names one. */
  get moment(): Moment | undefined {
    const { timeline, time } = this;
    if (!timeline) return;
    const span = timeline.spans.findLast(({ start }) => start <= time);
    const tick = span && Math.round(Math.min(1, (time - span.start) / span.length) * TICKS);
    const stage = span?.stage ?? null;
    const opening = timeline.report.opening.number;
    return { opening, stage, tick: stage === 'movement' ? (tick ?? null) : null, roll: null };
  }

  /** The men who fell before the cycle that is on the table, but not in one that was rewound. */
  readonly fallen = $derived.by((): Casualty[] =>
    standing(stepsBefore(this.battle().reports, this.report)).flatMap(({ entries }) =>
      entries.flatMap(({ event }) => (event.event === 'fell' ? event : [])),
    ),
  );

  /** Stops at a moment of one cycle. */
  seek(number: number, time: number) {
    this.pause();
    const { scenario, reports } = this.battle();
    const [before, report] = [stepAt(reports, number - 1), stepAt(reports, number)];
    if (!before || !report) return;
    if (this.report !== number) this.timeline = new Timeline(scenario, before.view, report);
    this.time = time;
  }

  /** Stops just after something has happened. */
  show(number: number, entry: Entry) {
    this.seek(number, 0);
    const { timeline } = this;
    if (timeline) this.time = Math.min(timeline.length, timeline.timeOf(entry) + 0.3);
  }

  /** Plays on from here to the present. */
  play(number = this.report ?? this.cycles.at(-1)) {
    if (number === undefined) return;
    const isSpent = this.lingers && this.time >= (this.timeline?.length ?? 0);
    this.seek(number, number === this.report && !isSpent ? this.time : 0);
    this.playing = true;
    let last = performance.now();
    const step = (now: number) => {
      // A tab that was in the background takes up where it left off.
      this.time += Math.min(0.25, Math.max(0, now - last) / 1000);
      last = now;
      const next = this.cycles.find((later) => later > number);
      if (this.time < (this.timeline?.length ?? 0)) this.#frame = requestAnimationFrame(step);
      else if (next) this.play(next);
      else if (this.lingers) this.seek(number, this.timeline?.length ?? 0);
      else this.finish();
    };
    this.#frame = requestAnimationFrame(step);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
  }

  finish() {
    this.pause();
    [this.timeline, this.time] = [undefined, 0];
  }
}
