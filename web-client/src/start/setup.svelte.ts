/** Whom the next battle is against. The choice is the same on every page, and is remembered. */
import { recall, remember } from '../net/storage';
import { OPPONENTS, type Opponent } from './opponents';

class Setup {
  #opponent = $state<Opponent>(OPPONENTS.find((it) => it === recall('opponent')) ?? 'cadet');

  get opponent() {
    return this.#opponent;
  }

  set opponent(chosen: Opponent) {
    this.#opponent = chosen;
    remember('opponent', chosen);
  }
}

export const setup = new Setup();
