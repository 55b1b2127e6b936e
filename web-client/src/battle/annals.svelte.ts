/** A battle's steps. A greeting brings the latest, and the rest are fetched while the page is in use. */
import type { Scenario, View } from '../generated';
import { countOf, missingFrom, stepsBefore, type Numbered } from '../log/numbers';
import { amended } from '../umpire/amended';

const RETRY_AFTER = 2000;

type Step = Numbered & { view: Pick<View, 'amendments'> };

export interface Past<Told> {
  /** With the umpire's changes. */
  readonly scenario: Scenario;
  /** Oldest first, with no gaps. */
  readonly reports: Told[];
  /** Whether they go back to the deal. */
  readonly isWhole: boolean;
}

export class Annals<Told extends Step> implements Past<Told> {
  scenario: Scenario;
  reports = $state.raw<Told[]>([]);
  readonly isWhole = $derived(missingFrom(this.reports) === 0);
  #isClosed = false;

  constructor(scenario: Scenario) {
    this.scenario = $state.raw(scenario);
  }

  /** Takes the newest steps, in the place of any that it has of those numbers. */
  add(steps: Told[]) {
    if (steps.length === 0) return;
    const joins = missingFrom(steps) <= countOf(this.reports);
    this.#hold([...(joins ? stepsBefore(this.reports, missingFrom(steps)) : []), ...steps]);
  }

  /** Asks for page after page, and shows each to `took` once it is in its place. */
  async complete(earlier: (before: number) => Promise<Told[]>, took?: (page: Told[]) => void) {
    while (!this.isWhole && !this.#isClosed) {
      const page = await earlier(missingFrom(this.reports));
      if (this.#isClosed) return;
      const first = missingFrom(this.reports) - page.length;
      if (page.length > 0 && page.every(({ opening }, at) => opening.number === first + at)) {
        this.#hold([...page, ...this.reports]);
        took?.(page);
      } else {
        await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
      }
    }
  }

  /** It fetches no more. */
  close() {
    this.#isClosed = true;
  }

  /** One object for each present, so that a page of the past disturbs no order that is being given. */
  with<Present extends object>(present: Present): Present & Past<Told> {
    return Object.defineProperties(present, {
      scenario: { get: () => this.scenario },
      reports: { get: () => this.reports },
      isWhole: { get: () => this.isWhole },
    }) as Present & Past<Told>;
  }

  #hold(reports: Told[]) {
    this.reports = reports;
    this.scenario = amended(
      this.scenario,
      reports.map(({ view }) => view),
    );
  }
}
