/** One scenario in hand: its draft and history, and its copies in this browser and on the server. */
import type { Draft } from '../generated';
import { troubleOf } from '../net/api';
import { randomHex } from '../net/random';
import { isForgetful } from '../net/storage';
import { workshop } from './api';
import { History } from './history.svelte';
import { digestOf, fromServer, works, type Work } from './works';

export class Folio {
  work: Work;
  /** The browser could not write it down. */
  isAtRisk = $state(isForgetful());
  readonly #history = new History();
  #gesture?: string;
  readonly #digest = $derived.by(() => digestOf(this.draft));

  constructor(work: Work) {
    this.work = $state.raw(work);
    this.#history.takeUp(this.#mark);
  }

  get draft() {
    return this.work.draft;
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }

  get canRedo() {
    return this.#history.future.length > 0;
  }

  get isSaved() {
    return this.work.saved?.digest === this.#digest;
  }

  /** Changes in a row that name the same `gesture`, such as typing a word, are undone together. */
  change(draft: Draft, gesture?: string) {
    if (draft === this.draft) return;
    if (!gesture || gesture !== this.#gesture) this.#note();
    this.#gesture = gesture;
    this.#keep({ draft, edited: Date.now() });
  }

  endGesture() {
    this.#gesture = undefined;
  }

  undo() {
    this.#restore(this.#history.back(this.draft));
  }

  redo() {
    this.#restore(this.#history.forward(this.draft));
  }

  /** As its page goes. */
  putAway() {
    this.#history.putAway(this.#mark);
  }

  get #mark() {
    return `${this.work.id}/${digestOf(this.draft)}`;
  }

  /** Takes up what another tab has written down, so that neither writes over the other. */
  follow(theirs: Work) {
    const isNew = digestOf(theirs.draft) !== this.#digest;
    if (isNew) this.#note();
    this.work = isNew ? theirs : { ...theirs, draft: this.draft };
  }

  async text(): Promise<string> {
    const { original, draft } = this.work;
    return original?.digest === this.#digest ? original.text : workshop.write(draft);
  }

  /** Replaces this revision on the server: the one last seen here, unless the author says otherwise. */
  async save(revision = this.work.saved?.revision ?? 0) {
    const [digest, text] = [this.#digest, await this.text()];
    const saved = await workshop.save(this.work.key, { text, revision });
    this.#keep({ saved: { ...saved, digest } });
  }

  /** Leaves the server's copy to whoever else has its key. */
  async saveApart() {
    this.#keep({ key: randomHex(16), saved: undefined });
    await this.save();
  }

  /** Takes the server's copy. Undo brings this one back. */
  async fetch(isWanted: (revision: number) => boolean = () => true) {
    const own = await workshop.own(this.work.key);
    if (!isWanted(own.saved.revision)) return;
    this.#note();
    this.#keep(fromServer(own));
  }

  /** Catches up with another device, if that loses nothing here. */
  async refresh() {
    if (!this.work.saved) return;
    try {
      await this.fetch((revision) => this.isSaved && revision !== this.work.saved?.revision);
    } catch (error) {
      if (troubleOf(error).code === 'unknown-scenario') this.#keep({ saved: undefined });
    }
  }

  #note() {
    this.endGesture();
    this.#history.note(this.draft);
  }

  #restore(draft?: Draft) {
    if (!draft) return;
    this.endGesture();
    this.#keep({ draft, edited: Date.now() });
  }

  #keep(changes: Partial<Work>) {
    this.work = { ...this.work, ...changes };
    works.keep(this.work);
    this.isAtRisk = isForgetful();
  }
}
