/** A seat's orders: those that the server has, under the changes that it has yet to hear of. */
import type { GiveOrders, MarchCommand, MarchOrder, TroopId } from '../../generated';
import { troubleOf, type Trouble } from '../../net/api';
import { randomHex } from '../../net/random';
import { recall, remember } from '../../net/storage';
import type { Season } from '../season.svelte';

/** With no `order`, the unit's is struck. */
export type Edit = { unit: TroopId; order?: MarchOrder };
type Kept = { turn: number; edits: Edit[] };

const MOST_UNDONE = 50;

const isSame = (one?: MarchOrder, other?: MarchOrder) =>
  one?.to === other?.to && !one?.decline === !other?.decline;
const without = <T extends { unit: TroopId }>(list: T[], edits: Edit[]) =>
  list.filter(({ unit }) => !edits.some((it) => it.unit === unit));
const ordersIn = (edits: Edit[]) => edits.flatMap((it) => it.order ?? []);

export class Draft {
  /** Why the changes could not be saved. */
  trouble = $state.raw<Trouble>();
  #edits = $state.raw<Edit[]>([]);
  #past = $state.raw<Edit[][]>([]);
  /** The turn and the revision that the changes were made to, and where the browser keeps them. */
  #turn?: number;
  #revision?: number;
  #key?: string;
  #isSaving = false;

  constructor(readonly season: Season) {
    season.onpage = () => this.#reconcile();
    this.#reconcile();
  }

  get orders(): MarchOrder[] {
    const saved = this.season.page.orders?.orders ?? [];
    const orders = [...without(saved, this.#edits), ...ordersIn(this.#edits)];
    return orders.sort((one, other) => one.unit - other.unit);
  }

  get isOpen() {
    return this.season.page.orders?.commit === null;
  }

  get isSaved() {
    return this.#edits.length === 0;
  }

  get canUndo() {
    return this.isOpen && this.#past.length > 0;
  }

  orderOf(unit: TroopId) {
    return this.orders.find((it) => it.unit === unit);
  }

  change(edits: Edit[]) {
    const changes = edits.filter(({ unit, order }) => !isSame(order, this.orderOf(unit)));
    if (!this.isOpen || changes.length === 0) return;
    const before = changes.map(({ unit }) => ({ unit, order: this.orderOf(unit) }));
    this.#past = [...this.#past, before].slice(-MOST_UNDONE);
    this.#apply(changes);
  }

  undo() {
    const last = this.#past.at(-1);
    this.#past = this.#past.slice(0, -1);
    if (last) this.#apply(last);
  }

  commit = () => this.#give({ do: 'commit', orders: this.orders, nonce: randomHex(32) });
  takeBack = () => this.#give({ do: 'take-back' });

  /** The turn is the one that he was looking at, and the revision follows his own saves. */
  #give(command: MarchCommand) {
    const turn = this.#turn ?? 0;
    const body = (): GiveOrders => ({ turn, revision: this.#revision ?? 0, command });
    return this.season.write('orders', body);
  }

  #apply(edits: Edit[]) {
    this.#keep([...without(this.#edits, edits), ...edits]);
    void this.#save();
  }

  #keep(edits: Edit[]) {
    this.#edits = edits;
    if (this.#key) remember(this.#key, edits.length > 0 ? { turn: this.#turn, edits } : undefined);
  }

  /** After a failure it is tried again with the page's next answer. */
  async #save() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    let sent: Edit[] | undefined;
    let revision: number | undefined;
    const body = (): GiveOrders | undefined => {
      const given = this.season.page.orders;
      [sent, revision] = [this.#edits, given?.revision];
      if (!given || this.isSaved) return;
      const command: MarchCommand = { do: 'draft', orders: this.orders };
      return { turn: given.turn, revision: given.revision, command };
    };
    try {
      while (!this.isSaved) {
        await this.season.write('orders', body);
        this.#keep(this.#edits.filter((it) => !sent?.includes(it)));
      }
      this.trouble = undefined;
    } catch (error) {
      this.trouble = this.isSaved ? undefined : troubleOf(error);
    }
    this.#isSaving = false;
    // The page has since been fetched again, so the changes now lie over the other device's.
    if (this.trouble?.code === 'stale-revision' && this.#revision !== revision) {
      this.season.tell({ of: 'merged' });
      await this.#save();
    }
  }

  #reconcile() {
    const { card, orders: given, marches } = this.season.page;
    const key = card.seat
      ? `marches/${card.id}/${card.seat.faction}/${card.seat.player}`
      : undefined;
    if (key !== this.#key) {
      this.#abandon();
      const kept = key ? recall<Kept>(key) : undefined;
      [this.#key, this.#turn, this.#edits] = [key, kept?.turn, kept?.edits ?? []];
    }
    if (given?.turn !== this.#turn) this.#abandon();
    [this.#turn, this.#revision] = [given?.turn, given?.revision];
    if (!given) return;

    const saved = (unit: TroopId) => given.orders.find((it) => it.unit === unit);
    const edits = this.#edits.filter(({ unit, order }) => !isSame(order, saved(unit)));
    // Another tab may be keeping changes under the same key.
    if (edits.length < this.#edits.length) this.#keep(edits);
    if (!this.isOpen) return this.isSaved ? undefined : this.#abandon();

    const isOffered = ({ unit, to }: MarchOrder) =>
      marches.some((it) => it.unit === unit && it.to.includes(to));
    const struck = this.orders.filter((it) => !isOffered(it));
    if (struck.length > 0) {
      this.season.tell({
        of: 'struck',
        edits: struck.map((order) => ({ unit: order.unit, order })),
      });
      this.#past = [];
      this.#keep([...without(this.#edits, struck), ...struck.map(({ unit }) => ({ unit }))]);
    }
    if (this.isSaved) this.trouble = undefined;
    else void this.#save();
  }

  /** Tells him of the changes that can no longer be saved. */
  #abandon() {
    this.#past = [];
    if (this.isSaved) return;
    this.season.tell({ of: 'lost', edits: this.#edits });
    this.#keep([]);
  }
}
