/** The umpire's battle, as the server last told it. */
import type {
  Advice,
  Decree,
  Opening,
  Query,
  Scenario,
  Sides,
  Station,
  Telling,
  View,
  Viewer,
} from '../generated';
import type { News } from '../net/line';
import { amended } from '../umpire/amended';
import { Sitter } from './sitter.svelte';

export interface Umpired {
  scenario: Scenario;
  /** The truth, by the numbers of the openings. */
  reports: Telling[];
  view: View;
  views: Sides<View>;
  opening: Opening | null;
}

export class Umpiring extends Sitter {
  battle = $state.raw<Umpired>();
  stations = $state.raw<Station[]>([]);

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

  /** What a viewer was told, from a step on. */
  async steps(viewer: Viewer, from: number): Promise<Telling[]> {
    const answer = await this.line.ask({ type: 'steps', viewer, from });
    return answer.type === 'steps' ? answer.steps : [];
  }

  protected hear(news: News) {
    if ('stations' in news) this.stations = news.stations;
    if (news.type === 'console') {
      const { view, views, opening, steps } = news;
      if (this.battle && steps.length === 0) return;
      const scenario = amended(
        (this.battle ?? news).scenario,
        steps.map((it) => it.view),
      );
      this.battle = { scenario, view, views, opening, reports: this.#with(steps) };
    } else if (news.type === 'step' && this.battle) {
      const { step, views, opening } = news;
      const scenario = amended(this.battle.scenario, [step.view]);
      this.battle = { scenario, view: step.view, views, opening, reports: this.#with([step]) };
    }
  }

  #with(steps: Telling[]) {
    const reports = [...(this.battle?.reports ?? [])];
    for (const step of steps) reports[step.opening.number] = step;
    return reports;
  }
}
