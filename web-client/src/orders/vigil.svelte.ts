/** "Go on until something happens": commits cycle after cycle, until the rules say that it has. */
import { untrack } from 'svelte';
import type { Alert } from '../generated';
import type { Table } from '../table/table.svelte';
import type { Planner } from './planner.svelte';

export class Vigil {
  /** The planner whose orders it last committed. */
  #last = $state.raw<Planner>();
  /** What stirred before a planner's cycle. */
  #heard = $state.raw<{ planner: Planner; alerts: Alert[] }>();

  /** It lasts as long as the component that makes it. */
  constructor(private readonly table: () => Table) {
    $effect(() => {
      const { planner } = table();
      if (this.#last && this.#last !== planner) untrack(() => void this.#listen(planner));
    });
    $effect(() => {
      const { planner, playback } = table();
      if (!this.#last || this.#last === planner || this.#heard?.planner !== planner) return;
      // A player who has begun to write orders has taken over. Otherwise he first watches the cycle.
      const isRuled = planner.session?.battle?.reports.at(-1)?.closing !== 'resolution';
      if (planner.draft.orders.length > 0 || isRuled || planner.session?.isAlarmed) this.stop();
      else if (!playback.timeline) untrack(() => void this.keep());
    });
  }

  get isKept() {
    return !!this.#last;
  }

  /** Why it has stopped, until the next cycle. */
  get alerts(): Alert[] {
    return this.#heard?.planner === this.table().planner ? this.#heard.alerts : [];
  }

  async keep() {
    const { planner } = this.table();
    this.#last = planner;
    await planner.commit();
    if (planner.session?.trouble) this.stop();
  }

  stop() {
    this.#last = undefined;
  }

  async #listen(planner: Planner) {
    const alerts = await planner.session?.alerts();
    this.#heard = { planner, alerts: alerts ?? [] };
    if (alerts?.length !== 0) this.stop();
  }
}
