/** The umpire's battle, as the server last told it. */
import type {
  Advice,
  Decree,
  Opening,
  Query,
  Sides,
  Station,
  Telling,
  View,
  Viewer,
} from '../generated';
import type { News, Question } from '../net/line';
import { Annals, type Past } from './annals.svelte';
import { Sitter } from './sitter.svelte';

/** Its reports are the truth. */
export interface Umpired extends Past<Telling> {
  view: View;
  views: Sides<View>;
  opening: Opening | null;
}

export class Umpiring extends Sitter {
  battle = $state.raw<Umpired>();
  stations = $state.raw<Station[]>([]);
  protected annals?: Annals<Telling>;

  get call() {
    return this.battle?.opening && this.sitting.disputes.length > 0 ? 'dispute' : undefined;
  }

  /** A refusal is the caller's to show. */
  decree(decree: Decree, reason: string) {
    const opening = this.battle?.opening?.number ?? 0;
    return this.attempt({ type: 'decree', opening, reason, decree });
  }

  async advise(query: Query, viewer?: Viewer): Promise<Advice | undefined> {
    const opening = this.battle?.opening?.number;
    if (opening === undefined) return;
    const answer = await this.line.ask({ type: 'advise', opening, query, viewer });
    if (answer.type === 'advice') return answer.advice;
  }

  /** A page of what a viewer was told, from a step on. */
  steps(viewer: Viewer, from: number) {
    return this.#stepsFor({ type: 'steps', viewer, from });
  }

  async #stepsFor(question: Question): Promise<Telling[]> {
    const answer = await this.line.ask(question);
    return answer.type === 'steps' ? answer.steps : [];
  }

  protected hear(news: News) {
    if ('stations' in news) this.stations = news.stations;
    if (news.type === 'console') {
      const { view, views, opening, steps } = news;
      if (this.annals && steps.length === 0) return;
      const isFirst = !this.annals;
      this.annals ??= new Annals(news.scenario);
      this.annals.add(steps);
      this.battle = this.annals.with({ view, views, opening });
      if (isFirst)
        void this.annals.complete((before) => this.#stepsFor({ type: 'earlier', before }));
    } else if (news.type === 'step' && this.annals) {
      const { step, views, opening } = news;
      this.annals.add([step]);
      this.battle = this.annals.with({ view: step.view, views, opening });
    }
  }
}
