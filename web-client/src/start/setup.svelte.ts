/** How the next battle is to be played. It is the same on every page. */
import type { Clock } from '../generated';
import { recall, remember } from '../net/storage';
import { OPPONENTS, type Opponent } from './opponents';

/** Only the opponent is remembered, so that each visit begins with a plain battle. */
class Setup {
  clock = $state.raw<Clock>({ kind: 'none' });
  /** On each side that people play. */
  players = $state(1);
  #isUmpired = $state(false);
  #opponent = $state<Opponent>(OPPONENTS.find((it) => it === recall('opponent')) ?? 'cadet');

  get opponent() {
    return this.#opponent;
  }

  set opponent(chosen: Opponent) {
    this.#opponent = chosen;
    this.#isUmpired &&= chosen === 'friend';
    remember('opponent', chosen);
  }

  /** Whether its maker is the umpire, and takes no side. */
  get isUmpired() {
    return this.#isUmpired;
  }

  set isUmpired(is: boolean) {
    this.#isUmpired = is;
    if (is) this.#opponent = 'friend';
  }

  get isPlain() {
    return this.clock.kind === 'none' && this.players === 1 && !this.isUmpired;
  }
}

export const setup = new Setup();
