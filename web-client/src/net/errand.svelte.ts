import { troubleOf, type Trouble } from './api';

/** A request that a button makes: whether it is under way, and why it last failed. */
export class Errand {
  busy = $state(false);
  trouble = $state.raw<Trouble>();

  /** A second press is ignored, so that its button need not be disabled and lose the focus. */
  async run(request: () => Promise<unknown>) {
    if (this.busy) return;
    [this.busy, this.trouble] = [true, undefined];
    try {
      await request();
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    this.busy = false;
  }
}
