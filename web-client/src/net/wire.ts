/** A websocket that notices when it is dead, and comes back by itself. */
import { setTime } from '../clock/now';
import type { ClientMessage, Refusal, ServerMessage, SpectatorMessage } from '../generated';

export interface Listener<Message> {
  /** The first message of each connection. */
  hello(): ClientMessage;
  hear(message: Message): void;
  /** The line is down, with the server's refusal if it gave one. */
  lost(refusal?: Refusal): void;
}

const FIRST_WAIT = 400;
const LONGEST_WAIT = 15_000;
/** A bad network drops a socket without a word, and a page cannot see the server's own pings. */
const PING_AFTER = 15_000;
const PONG_WITHIN = 10_000;
/** A great battle's welcome is one large message, so each try that runs out gives the next longer. */
const WELCOME_WITHIN = 20_000;
const LONGEST_WELCOME = 160_000;
const ENDED = ['unknown-seat', 'unknown-invitation'];
/** Asking again will not mend these. */
const FINAL = [...ENDED, 'malformed'];
/** After any of these the line may have died, or come back. */
const STIRS = ['online', 'offline', 'visibilitychange', 'pageshow'];

export class Wire<Message extends ServerMessage | SpectatorMessage> {
  #socket?: WebSocket;
  #state: 'down' | 'greeting' | 'up' | 'pinged' = 'down';
  #failures = 0;
  #patience = WELCOME_WITHIN;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly listener: Listener<Message>) {}

  connect = () => {
    this.#hangUp();
    for (const stir of STIRS) addEventListener(stir, this.#stir);
    const address = new URL('api/socket', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(this.listener.hello()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)) as Message);
    socket.onclose = () => this.#drop();
    this.#state = 'greeting';
    this.#after(this.#patience, () => {
      const isArriving = socket.readyState === WebSocket.OPEN;
      if (isArriving) this.#patience = Math.min(LONGEST_WELCOME, 2 * this.#patience);
      this.#drop();
    });
  };

  close() {
    this.#hangUp();
    for (const stir of STIRS) removeEventListener(stir, this.#stir);
  }

  /** Nothing is sent while the line is down. */
  send(message: ClientMessage) {
    if (this.#state === 'up' || this.#state === 'pinged') {
      this.#socket?.send(JSON.stringify(message));
    }
  }

  #receive(message: Message) {
    if (message.type === 'refused') {
      // Later, one that answers no message is the server's last word: the seat or the ticket has ended.
      const isLast = !('id' in message && message.id) && ENDED.includes(message.refusal.code);
      if (this.#state === 'greeting' || isLast) return this.#drop(message.refusal);
    }
    [this.#state, this.#failures, this.#patience] = ['up', 0, WELCOME_WITHIN];
    this.#after(PING_AFTER, () => this.#ping());
    if (message.type === 'pong') setTime(message.now);
    else this.listener.hear(message);
  }

  #ping() {
    this.send({ type: 'ping', id: 'ping' });
    this.#state = 'pinged';
    this.#after(PONG_WITHIN, () => this.#drop());
  }

  #stir = ({ type }: Event) => {
    if (this.#state === 'up') this.#ping();
    // A greeting that began on the network before will get no answer.
    else if (type === 'online' || (this.#state === 'down' && type !== 'offline')) this.connect();
  };

  #drop(refusal?: Refusal) {
    if (refusal && FINAL.includes(refusal.code)) {
      this.close();
    } else {
      this.#hangUp();
      // The jitter keeps a restarted server from being met by all its players at once.
      const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** this.#failures++);
      const asked = refusal?.code === 'rate-limited' ? refusal.retry_after_ms : 0;
      this.#after(asked + wait * (0.5 + Math.random() / 2), this.connect);
    }
    this.listener.lost(refusal);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#state = 'down';
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #after(wait: number, act: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, wait);
  }
}
