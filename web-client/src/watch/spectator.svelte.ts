/** A battle as a spectator is told it, over a socket that reconnects by itself. */
import type { Scenario, SpectatorMessage, Telling, View } from '../generated';
import type { Trouble } from '../net/api';
import { Wire } from '../net/wire';

export interface Watched {
  id: string;
  scenario: Scenario;
  /** By the numbers of their openings. */
  reports: Telling[];
  view: View;
}

export class Spectator {
  battle = $state.raw<Watched>();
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
    if (message.type !== 'watching' && message.type !== 'step') return;
    this.outage = undefined;
    const isFirst = message.type === 'watching';
    const known = this.battle ?? (isFirst && { id: message.battle, scenario: message.scenario });
    const reports = (this.battle?.reports ?? []).concat(isFirst ? message.steps : message.step);
    const view = reports.at(-1)?.view;
    if (known && view) this.battle = { ...known, reports, view };
    if (view?.outcome) this.close();
  }
}
