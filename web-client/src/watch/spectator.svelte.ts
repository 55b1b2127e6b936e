/** A battle as a spectator is told it, over a socket that reconnects by itself. */
import type { Notice, Scenario, SpectatorMessage, Telling, View } from '../generated';
import type { Trouble } from '../net/api';
import { Wire } from '../net/wire';
import { amended } from '../umpire/amended';

export interface Watched {
  id: string;
  scenario: Scenario;
  /** By the numbers of their openings. */
  reports: Telling[];
  view: View;
}

export class Spectator {
  battle = $state.raw<Watched>();
  /** Those of the present opening. */
  notices = $state.raw<Notice[]>([]);
  /** Why the line is down. */
  outage = $state.raw<Trouble>();
  readonly #wire = new Wire<SpectatorMessage>({
    hello: () => ({ type: 'watch', ticket: this.ticket, have: this.battle?.reports.length ?? 0 }),
    hear: (message) => this.#hear(message),
    lost: (refusal) => (this.outage = refusal ?? { code: 'unreachable' }),
  });

  constructor(private readonly ticket: string) {}

  /** Asking again will not mend the ticket. */
  get isTurnedAway() {
    return this.outage?.code === 'unknown-invitation' || this.outage?.code === 'malformed';
  }

  readonly connect = this.#wire.connect;

  close() {
    this.#wire.close();
  }

  #hear(message: SpectatorMessage) {
    if (message.type === 'notice') this.notices = [...this.notices, message.notice];
    if (message.type !== 'watching' && message.type !== 'step') return;
    const isFirst = message.type === 'watching';
    [this.outage, this.notices] = [undefined, isFirst ? message.notices : []];
    const steps = isFirst ? message.steps : [message.step];
    const known = this.battle ?? (isFirst && { id: message.battle, scenario: message.scenario });
    // A server that was restored from a backup numbers its next step as an earlier one.
    const reports = [...(this.battle?.reports.slice(0, steps[0]?.opening.number) ?? []), ...steps];
    const view = reports.at(-1)?.view;
    if (known && view) {
      const scenario = amended(
        known.scenario,
        steps.map((step) => step.view),
      );
      this.battle = { ...known, scenario, reports, view };
    }
    if (view?.outcome) this.close();
  }
}
