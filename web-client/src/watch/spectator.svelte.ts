/** A battle as a spectator is told it, over a socket that reconnects by itself. */
import { Annals, type Past } from '../battle/annals.svelte';
import type { Notice, SpectatorMessage, Telling, View } from '../generated';
import type { Trouble } from '../net/api';
import { Line } from '../net/line';

export interface Watched extends Past<Telling> {
  id: string;
  view: View;
}

export class Spectator {
  battle = $state.raw<Watched>();
  /** Those of the present opening. */
  notices = $state.raw<Notice[]>([]);
  /** Why the line is down. */
  outage = $state.raw<Trouble>();
  #annals?: Annals<Telling>;
  readonly #line = new Line<SpectatorMessage>({
    // The last step is asked for again, to see that the server still has it.
    hello: () => ({
      type: 'watch',
      ticket: this.ticket,
      have: this.battle?.reports.at(-1)?.opening.number ?? 0,
    }),
    hear: (message) => {
      if (message.type === 'watching') this.#arrive(message);
      if (message.type === 'notice') this.notices = [...this.notices, message.notice];
      if (message.type === 'step' && this.battle) this.#take(this.battle.id, [message.step], []);
    },
    lost: (refusal) => (this.outage = refusal ?? { code: 'unreachable' }),
  });

  constructor(private readonly ticket: string) {}

  /** Asking again will not mend the ticket. */
  get isTurnedAway() {
    return this.outage?.code === 'unknown-invitation' || this.outage?.code === 'malformed';
  }

  readonly connect = this.#line.connect;

  close() {
    this.#line.close();
  }

  /** He may have missed more than a greeting holds, or the server been restored from a backup. */
  #isAstray([first]: Telling[]) {
    return !!this.battle && JSON.stringify(first) !== JSON.stringify(this.battle.reports.at(-1));
  }

  #arrive({ battle, scenario, steps, notices }: Extract<SpectatorMessage, { type: 'watching' }>) {
    if (this.#isAstray(steps)) {
      this.#annals?.close();
      this.#annals = this.battle = undefined;
      return this.connect();
    }
    const isFirst = !this.#annals;
    this.#annals ??= new Annals(scenario);
    this.#take(battle, steps, notices);
    const earlier = async (before: number) => {
      const answer = await this.#line.ask({ type: 'earlier', before });
      return answer.type === 'steps' ? answer.steps : [];
    };
    if (isFirst) void this.#annals.complete(earlier, () => this.#leaveIfDone());
  }

  #take(id: string, steps: Telling[], notices: Notice[]) {
    [this.outage, this.notices] = [undefined, notices];
    this.#annals?.add(steps);
    const view = steps.at(-1)?.view;
    if (view) this.battle = this.#annals?.with({ id, view });
    this.#leaveIfDone();
  }

  #leaveIfDone() {
    if (this.battle?.view.outcome && this.battle.isWhole) this.close();
  }
}
