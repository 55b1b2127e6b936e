/** The bots' test of a draft, which goes on while other panels are open. */
import type { Balance, Bot, Draft } from '../generated';
import { troubleOf, type Trouble } from '../net/api';
import { workshop } from './api';

export class Trial {
  bot = $state<Bot>('cadet');
  battles = $state(40);
  /** What was last asked for. */
  asked = $state.raw<{ draft: Draft; battles: number }>();
  balance = $state.raw<Balance>();
  trouble = $state.raw<Trouble>();
  #running = $state.raw<AbortController>();

  get isRunning() {
    return !!this.#running;
  }

  async run(draft: Draft) {
    const { bot, battles } = this;
    const { signal } = (this.#running = new AbortController());
    [this.asked, this.balance, this.trouble] = [{ draft, battles }, undefined, undefined];
    const seed = Math.floor(Math.random() * 2 ** 32);
    try {
      let last;
      for await (last of workshop.trial({ draft, bot, battles, seed }, signal)) this.balance = last;
      if (!last?.end) this.trouble = { code: 'unreachable' };
    } catch (error) {
      if (!signal.aborted) this.trouble = troubleOf(error);
    }
    if (!signal.aborted) this.#running = undefined;
  }

  /** The server stops when nobody is listening. */
  stop() {
    this.#running?.abort();
    this.#running = undefined;
  }
}
