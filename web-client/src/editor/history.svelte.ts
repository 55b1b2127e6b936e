/** The drafts that undo and redo lead to. They outlast a reload of their tab. */
import type { Draft } from '../generated';

const MOST_UNDONE = 200;
/** Each way. They are in the tab's own storage, and so take none of the room that the drafts need. */
const MOST_CHARS_KEPT = 1_000_000;
const KEY = 'tinfield/undo';

/** The last of them, as many as may be kept. */
function nearest(drafts: Draft[]): Draft[] {
  let chars = 0;
  const cut = drafts.findLastIndex((it) => (chars += JSON.stringify(it).length) > MOST_CHARS_KEPT);
  return drafts.slice(cut + 1);
}

export class History {
  /** The nearest is last in each. */
  past = $state.raw<Draft[]>([]);
  future = $state.raw<Draft[]>([]);

  note(present: Draft) {
    [this.past, this.future] = [[...this.past, present].slice(-MOST_UNDONE), []];
  }

  back(present: Draft): Draft | undefined {
    const draft = this.past.at(-1);
    if (draft) [this.past, this.future] = [this.past.slice(0, -1), [...this.future, present]];
    return draft;
  }

  forward(present: Draft): Draft | undefined {
    const draft = this.future.at(-1);
    if (draft) [this.past, this.future] = [[...this.past, present], this.future.slice(0, -1)];
    return draft;
  }

  /** `mark` names the work and its present draft. A tab keeps one history. */
  putAway(mark: string) {
    const [past, future] = [nearest(this.past), nearest(this.future)];
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ mark, past, future }));
    } catch {
      // Where storage is off, undo lasts as long as the page.
    }
  }

  takeUp(mark: string) {
    try {
      const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as History & { mark?: string };
      if (kept.mark === mark) [this.past, this.future] = [kept.past, kept.future];
    } catch {
      // It begins with none.
    }
  }
}
