/** What the umpire is looking at and has in hand. It changes nothing until he gives his reason. */
import type { Umpired, Umpiring } from '../battle/umpiring.svelte';
import type { Pose, Powers, Roll, SeatId, Size, Telling, Viewer } from '../generated';
import { add, normal, type Point } from '../geometry';
import { consult } from '../orders/staff';

export const PANES = ['players', 'orders', 'units', 'rulings', 'log', 'talk'] as const;
export type Pane = (typeof PANES)[number];

/** An act that is asked about in a dialog. */
export type Matter =
  | { act: 'pause' | 'resume' | 'deadline' | 'clock' | 'force' | 'revoke-tickets' }
  | { act: 'weather' | 'tell' | 'lot' | 'rewind' | 'declare' }
  | { act: 'vacate' | 'promote'; seat: SeatId }
  | { act: 'alter' | 'remove' | 'reveal'; unit: number };

/** The outline of a unit that is not yet mustered. */
const UNKNOWN: Size = { width: 8, depth: 2 };
const tenths = (length: number) => Math.round(length * 10) / 10;

export class Bench {
  pane = $state<Pane>('players');
  /** Whose view is asked for. */
  wanted = $state<Viewer>('umpire');
  /** The unit in hand, or `new` for one that is being added. */
  held = $state<number | 'new'>();
  /** Where that unit would be set down. */
  ghost = $state.raw<Pose>();
  matter = $state.raw<Matter>();
  dice = $state.raw<{ opening: number; rolls: Roll[] }>();
  powers = $state.raw<Powers>();
  /** A side's history, which stays on the table until the next that is wanted has come. */
  #side = $state.raw<{ viewer: Viewer; reports: Telling[] }>();

  constructor(
    readonly session: Umpiring,
    private readonly current: () => Umpired,
  ) {}

  get battle() {
    return this.current();
  }

  get viewer(): Viewer {
    return this.#side?.viewer ?? 'umpire';
  }

  /** The battle as that viewer has been told it. */
  readonly told = $derived.by((): Pick<Umpired, 'scenario' | 'reports' | 'view'> => {
    const reports = this.#side?.reports;
    const view = reports?.at(-1)?.view;
    return reports && view ? { scenario: this.battle.scenario, reports, view } : this.battle;
  });

  readonly unit = $derived.by(() => this.battle.view.own.find(({ id }) => id === this.held));

  get size(): Size {
    return this.unit?.size ?? UNKNOWN;
  }

  /** Where the unit in hand stands, or would. One that has no place starts from the middle. */
  get pose(): Pose {
    const { width, depth } = this.battle.scenario.table;
    const stood = this.unit?.pose.at.some(Boolean) ? this.unit.pose : undefined;
    return this.ghost ?? stood ?? { at: [width / 2, depth / 2], facing: 0 };
  }

  hold(held: Bench['held']) {
    if (held !== this.held) [this.held, this.ghost] = [held, undefined];
    if (held !== undefined) this.pane = 'units';
    if (held === 'new') this.place({});
  }

  place(change: Partial<Pose>) {
    const { at, facing } = { ...this.pose, ...change };
    this.ghost = { at: [tenths(at[0]), tenths(at[1])], facing: tenths(normal(facing)) };
  }

  shift(by: Point) {
    this.place({ at: add(this.pose.at, by) });
  }

  turn(by: number) {
    this.place({ facing: this.pose.facing + by });
  }

  /** Fetches what the wanted viewer has been told, as far as the battle has come. */
  async follow(viewer: Viewer, steps: number) {
    if (viewer === 'umpire') return void (this.#side = undefined);
    let reports = this.#side?.viewer === viewer ? this.#side.reports : [];
    while (reports.length < steps) {
      const more = await this.session.steps(viewer, reports.length);
      if (viewer !== this.wanted) return;
      if (more.length === 0) return void (this.wanted = this.viewer);
      reports = [...reports, ...more];
    }
    this.#side = { viewer, reports };
  }

  async askPowers() {
    const advice = await consult((query) => this.session.advise(query), { ask: 'powers' });
    if (advice) this.powers = advice.powers;
  }
}
