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
    // The last step is asked for again, to see that the server still has it.
    hello: () => ({
      type: 'watch',
      ticket: this.ticket,
      have: (this.battle?.reports.length ?? 1) - 1,
    }),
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

  /** A server that was restored from a backup may have lost the last step, or have another in its place. */
  #isAstray([first]: Telling[]) {
    return !!this.battle && JSON.stringify(first) !== JSON.stringify(this.battle.reports.at(-1));
  }

  #beginAgain() {
    this.battle = undefined;
    this.connect();
  }

  #hear(message: SpectatorMessage) {
    if (message.type === 'notice') this.notices = [...this.notices, message.notice];
    if (message.type !== 'watching' && message.type !== 'step') return;
    const isFirst = message.type === 'watching';
    if (isFirst && this.#isAstray(message.steps)) return this.#beginAgain();
    [this.outage, this.notices] = [undefined, isFirst ? message.notices : []];
    const steps = isFirst ? message.steps : [message.step];
    const known = this.battle ?? (isFirst && { id: message.battle, scenario: message.scenario });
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
