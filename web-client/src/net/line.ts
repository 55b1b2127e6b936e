/** Questions and commands. Whatever was not answered is sent again on a new socket. */
import type { ClientMessage, ServerMessage, SpectatorMessage } from '../generated';
import { randomHex } from './random';
import { Wire, type Listener } from './wire';

type Without<T, Key extends PropertyKey> = T extends unknown ? Omit<T, Key> : never;
type Heard = ServerMessage | SpectatorMessage;
export type Question = Without<Exclude<ClientMessage, { type: 'hello' | 'watch' }>, 'id'>;
type Answer<Message> = Extract<Message, { id: unknown }>;
export type News<Message = ServerMessage> = Exclude<Message, { id: unknown }>;

const GREETINGS = ['welcome', 'console', 'watching'];

export class Line<Message extends Heard = ServerMessage> {
  readonly #wire: Wire<Message>;
  readonly #unanswered = new Map<
    string,
    { message: ClientMessage; settle: (answer: Answer<Message>) => void }
  >();
  readonly connect: () => void;

  constructor(private readonly listener: Listener<News<Message>>) {
    this.#wire = new Wire({ ...listener, hear: (message) => this.#receive(message) });
    this.connect = this.#wire.connect;
  }

  close() {
    this.#wire.close();
  }

  ask(question: Question): Promise<Answer<Message>> {
    const message = { ...question, id: randomHex(8) };
    return new Promise((settle) => {
      this.#unanswered.set(message.id, { message, settle });
      this.#wire.send(message);
    });
  }

  #receive(message: Heard) {
    if (GREETINGS.includes(message.type)) {
      for (const asked of this.#unanswered.values()) this.#wire.send(asked.message);
    }
    if (!('id' in message)) return this.listener.hear(message as News<Message>);
    // Answers come in order, so one without an id is for the oldest question.
    const id = message.id ?? this.#unanswered.keys().next().value ?? '';
    this.#unanswered.get(id)?.settle(message as Answer<Message>);
    this.#unanswered.delete(id);
  }
}
