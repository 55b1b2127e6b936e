/** A seat's questions and commands. Whatever was not answered is sent again on a new socket. */
import type { ClientMessage, ServerMessage } from '../generated';
import { randomHex } from './random';
import { Wire, type Listener } from './wire';

type Without<T, Key extends PropertyKey> = T extends unknown ? Omit<T, Key> : never;
export type Question = Without<Exclude<ClientMessage, { type: 'hello' | 'watch' }>, 'id'>;
export type Answer = Extract<ServerMessage, { id: unknown }>;
export type News = Exclude<ServerMessage, Answer>;

interface Asked {
  message: ClientMessage;
  settle: (answer: Answer) => void;
}

export class Line {
  readonly #wire: Wire<ServerMessage>;
  readonly #unanswered = new Map<string, Asked>();
  readonly connect: () => void;

  constructor(private readonly listener: Listener<News>) {
    this.#wire = new Wire({ ...listener, hear: (message) => this.#receive(message) });
    this.connect = this.#wire.connect;
  }

  close() {
    this.#wire.close();
  }

  ask(question: Question): Promise<Answer> {
    const message = { ...question, id: randomHex(8) };
    return new Promise((settle) => {
      this.#unanswered.set(message.id, { message, settle });
      this.#wire.send(message);
    });
  }

  #receive(message: ServerMessage) {
    if (message.type === 'welcome' || message.type === 'console') {
      for (const asked of this.#unanswered.values()) this.#wire.send(asked.message);
    }
    if (!('id' in message)) return this.listener.hear(message);
    // Answers come in order, so one without an id is for the oldest question.
    const id = message.id ?? this.#unanswered.keys().next().value ?? '';
    this.#unanswered.get(id)?.settle(message);
    this.#unanswered.delete(id);
  }
}
