import { troubleOf, type Trouble } from '../net/api';
import { club } from './club.svelte';

/** Something that a page asks for, and again as it changes. What is shown stays meanwhile. */
export class Listing<T> {
  items = $state.raw<T[]>();
  trouble = $state.raw<Trouble>();
  #asked = 0;

  constructor(readonly ask: () => Promise<T[]>) {
    void this.load();
  }

  load = async () => {
    const turn = ++this.#asked;
    try {
      const items = await this.ask();
      if (turn === this.#asked) [this.items, this.trouble] = [items, undefined];
    } catch (error) {
      if (turn === this.#asked) this.trouble = troubleOf(error);
      if (['signed-out', 'members-only', 'not-your-role'].includes(troubleOf(error).code)) {
        club.check();
      }
    }
  };
}
