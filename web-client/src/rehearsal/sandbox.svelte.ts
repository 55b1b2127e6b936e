/** Orders for both sides that go nowhere, and the trial cycle that comes of them. */
import { prefersReducedMotion } from 'svelte/motion';
import { Playback, type History } from '../battle/playback.svelte';
import type { Told } from '../battle/timeline';
import type { Options, Order, Rehearsal, Scenario, View } from '../generated';
import { Planner } from '../orders/planner.svelte';
import { consult, type Ask, type Staff } from '../orders/staff';
import { bySide } from '../orders/steps';

/** The number of the trial's report. The one before it holds only the view. */
const TRIAL = 1;

export class Sandbox implements Staff {
  options = $state.raw<Options[]>([]);
  orders = $state.raw<Order[]>([]);
  planner: Planner;
  trial = $state.raw<Rehearsal>();
  /** How many trials there have been of these orders. */
  throws = $state(0);
  failed = $state(false);
  readonly playback = new Playback(() => this.history, true);

  constructor(
    private readonly scenario: Scenario,
    private readonly view: View,
    readonly ask: Ask,
    orders: Order[],
  ) {
    this.orders = orders;
    this.planner = $state.raw(new Planner(view));
  }

  readonly history = $derived.by((): History => {
    const { scenario, view, trial } = this;
    const before: Told = { opening: { number: 0 }, closing: 'deal', cycle: 0, entries: [], view };
    const after: Told[] = trial
      ? [{ ...trial, opening: { number: TRIAL }, closing: 'resolution', cycle: view.cycle }]
      : [];
    return { scenario, reports: [before, ...after] };
  });

  get isOpen() {
    return this.options.length > 0;
  }

  /** Finds out who can be ordered. */
  async open() {
    const advice = await consult(this.ask, { ask: 'options' });
    this.failed = !advice;
    if (!advice) return;
    this.options = advice.options;
    this.planner = new Planner({ ...this.view, own: advice.units }, this);
  }

  keep(orders: Order[]) {
    this.playback.finish();
    [this.orders, this.trial, this.throws] = [orders, undefined, 0];
  }

  /** Fights the cycle with new dice. */
  async commit() {
    const orders = bySide(this.orders, this.planner.view.own);
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const advice = await consult(this.ask, { ask: 'rehearse', orders, seed });
    this.failed = !advice;
    if (!advice) return;
    const { playback } = this;
    playback.finish();
    [this.trial, this.throws] = [advice.rehearsal, this.throws + 1];
    playback.seek(TRIAL, 0);
    if (prefersReducedMotion.current) playback.time = playback.timeline?.length ?? 0;
    else playback.play(TRIAL);
  }
}
