/** A campaign's file while it is made ready. Only the server changes its text. */
import type { CampaignDraft, DraftChange, Enlist, Enlisted } from '../../generated';
import type { Rules } from '../../house/overrides';
import { troubleOf, type Trouble } from '../../net/api';
import { recall, remember } from '../../net/storage';

/** Where its text outlasts a reload, once it has been changed. */
export const KEPT = 'campaign-draft';

type Revise = (text: string, change: DraftChange) => Promise<CampaignDraft>;

export class Paper {
  /** The last that was sound. */
  draft: CampaignDraft;
  /** As the form has them. With a `fault`, the draft has older ones. */
  rules: Rules | undefined;
  fault = $state.raw<Trouble>();
  /** Each change is made to the text that the one before it gave. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    draft: CampaignDraft,
    readonly revise: Revise,
  ) {
    this.draft = $state.raw(draft);
    this.rules = $state.raw(Object.keys(draft.rules).length > 0 ? draft.rules : undefined);
  }

  /** Whether there is work to lose. */
  get isChanged() {
    return recall(KEPT) === this.draft.text;
  }

  /** Fails, and changes nothing, if the campaign cannot have them. */
  enlist(enlist: Enlist): Promise<Enlisted | null> {
    return this.#next(async () => (await this.#change({ enlist })).enlisted);
  }

  setRules(rules: Rules | undefined) {
    this.rules = rules;
    void this.#next(async () => rules === this.rules && this.#putRulesIn());
  }

  /** The text with every change in it, or nothing if the house rules cannot be put in. */
  text(): Promise<string | undefined> {
    return this.#next(async () => {
      // The fault may have been the line's.
      if (this.fault) await this.#putRulesIn();
      return this.fault ? undefined : this.draft.text;
    });
  }

  async #putRulesIn() {
    const changed = this.#change({ rules: this.rules ?? {} });
    this.fault = await changed.then(() => undefined, troubleOf);
  }

  #next<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #change(change: DraftChange) {
    this.draft = await this.revise(this.draft.text, change);
    remember(KEPT, this.draft.text);
    return this.draft;
  }
}
