/** A question that keeps changing, as the pointer moves. One is out at a time, always the latest. */
import { untrack } from 'svelte';

/** Milliseconds between questions, which keeps a long drag within the server's rate for a seat. */
const GAP = 50;

export class Enquiry<Question, Answer> {
  /** The last answer, which may be to an earlier question. */
  answer = $state.raw<Answer>();
  answered = $state.raw<Question>();
  #latest?: Question;
  #busy = false;

  constructor(private readonly ask: (question: Question) => Promise<Answer | undefined>) {}

  pose(question: Question) {
    this.#latest = question;
    if (!this.#busy) untrack(() => void this.#pursue());
  }

  async #pursue() {
    this.#busy = true;
    for (let question; (question = this.#latest) && question !== this.answered;) {
      const pause = new Promise((resume) => setTimeout(resume, GAP));
      const answer = await this.ask(question);
      if (answer) [this.answer, this.answered] = [answer, question];
      else if (question === this.#latest) break;
      await pause;
    }
    this.#busy = false;
  }
}
