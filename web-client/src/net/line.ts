/** A seat's websocket. It reconnects by itself, and sends again whatever was not answered. */
import type { ClientMessage, Refusal, ServerMessage } from '../generated';
import { randomHex } from './random';

type Without<T, Key extends PropertyKey> = T extends unknown ? Omit<T, Key> : never;
export type Question = Without<Exclude<ClientMessage, { type: 'hello' | 'watch' }>, 'id'>;
export type Answer = Extract<ServerMessage, { id: unknown }>;
export type News = Exclude<ServerMessage, Answer>;

export interface Listener {
  hello(): ClientMessage;
  hear(news: News): void;
  /** The line is down, with the server's refusal if it gave one. */
  lost(refusal?: Refusal): void;
}

const FIRST_WAIT = 400;
const LONGEST_WAIT = 15_000;
/** A socket that answers nothing for this long is taken for dead. */
const PATIENCE = 20_000;

export class Line {
  #socket?: WebSocket;
  #welcomed = false;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #unanswered = new Map<string, { text: string; settle: (answer: Answer) => void }>();

  constructor(private readonly listener: Listener) {}

  connect = () => {
    this.close();
    const address = new URL('api/socket', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(this.listener.hello()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)) as ServerMessage);
    socket.onclose = () => this.#drop();
    this.#watch();
  };

  close() {
    clearTimeout(this.#timer);
    this.#welcomed = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  ask(question: Question): Promise<Answer> {
    const id = randomHex(8);
    const text = JSON.stringify({ ...question, id });
    return new Promise((settle) => {
      this.#unanswered.set(id, { text, settle });
      if (!this.#welcomed) return;
      this.#socket?.send(text);
      if (this.#unanswered.size === 1) this.#watch();
    });
  }

  #receive(message: ServerMessage) {
    if (message.type === 'refused' && !this.#welcomed) return this.#drop(message.refusal);
    if (message.type === 'welcome') {
      [this.#welcomed, this.#failures] = [true, 0];
      for (const { text } of this.#unanswered.values()) this.#socket?.send(text);
    }
    if ('id' in message) {
      // Answers come in order, so one without an id is for the oldest question.
      const id = message.id ?? this.#unanswered.keys().next().value ?? '';
      this.#unanswered.get(id)?.settle(message);
      this.#unanswered.delete(id);
    } else {
      this.listener.hear(message);
    }
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    if (this.#welcomed && this.#unanswered.size === 0) return;
    this.#timer = setTimeout(() => this.#drop(), PATIENCE);
  }

  #drop(refusal?: Refusal) {
    this.close();
    this.listener.lost(refusal);
    if (refusal?.code === 'unknown-seat') return;
    const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** this.#failures++);
    this.#timer = setTimeout(this.connect, wait * (0.5 + Math.random() / 2));
  }
}
