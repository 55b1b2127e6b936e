/** A battle as a spectator is told it, over a socket that reconnects by itself. */
import type { ClientMessage, Scenario, SpectatorMessage, Telling, View } from '../generated';
import type { Trouble } from '../net/api';

export interface Watched {
  id: string;
  scenario: Scenario;
  /** By the numbers of their openings. */
  reports: Telling[];
  view: View;
}

const FIRST_WAIT = 1000;
const LONGEST_WAIT = 30_000;

const address = () => new URL('api/socket', location.href).href.replace('http', 'ws');

export class Spectator {
  battle = $state.raw<Watched>();
  /** Why the line is down. */
  outage = $state.raw<Trouble>();
  #socket?: WebSocket;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly ticket: string) {}

  /** Asking again will not mend the ticket. */
  get isTurnedAway() {
    return this.outage?.code === 'unknown-invitation' || this.outage?.code === 'malformed';
  }

  connect = () => {
    this.close();
    const socket = (this.#socket = new WebSocket(address()));
    const have = this.battle?.reports.length ?? 0;
    const watch: ClientMessage = { type: 'watch', ticket: this.ticket, have };
    socket.onopen = () => socket.send(JSON.stringify(watch));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(String(data)) as SpectatorMessage);
    socket.onclose = () => this.#drop({ code: 'unreachable' });
  };

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #hear(message: SpectatorMessage) {
    if (message.type === 'refused') return this.#drop(message.refusal);
    [this.outage, this.#failures] = [undefined, 0];
    const isFirst = message.type === 'watching';
    const known = this.battle ?? (isFirst && { id: message.battle, scenario: message.scenario });
    const reports = (this.battle?.reports ?? []).concat(isFirst ? message.steps : message.step);
    const view = reports.at(-1)?.view;
    if (known && view) this.battle = { ...known, reports, view };
    if (view?.outcome) this.close();
  }

  #drop(trouble: Trouble) {
    this.close();
    this.outage = trouble;
    const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** this.#failures++);
    if (!this.isTurnedAway) this.#timer = setTimeout(this.connect, wait * (1 - Math.random() / 2));
  }
}
