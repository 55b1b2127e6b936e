/** A seat's real orders for one opening, kept in the browser until the server has them. */
import { untrack } from 'svelte';
import type { Battle, Session } from '../battle/session.svelte';
import type { Order } from '../generated';
import { seatName } from '../net/seats';
import { recall, remember } from '../net/storage';
import { Planner } from './planner.svelte';
import type { Ask, Staff } from './staff';

/** Orders that the server has not acknowledged yet. */
interface Unsent {
  opening: number;
  orders: Order[];
}

class Outbox implements Staff {
  #unsent = $state.raw<Order[]>();
  #saving = false;
  #closed = false;
  readonly #key: string;

  constructor(
    readonly session: Session,
    private readonly opening: number | undefined,
  ) {
    this.#key = `unsent/${seatName(session.seat)}`;
  }

  readonly ask: Ask = (query) => this.session.advise(this.opening, query);

  get options() {
    return this.session.options;
  }

  get orders() {
    return this.#unsent ?? this.session.desk.orders;
  }

  get isOpen() {
    return this.opening !== undefined && !this.session.desk.commit;
  }

  /** Takes up what an earlier page could not send. */
  open() {
    const unsent = recall<Unsent>(this.#key);
    if (unsent && unsent.opening === this.opening && this.isOpen) this.keep(unsent.orders);
  }

  close() {
    this.#closed = true;
  }

  keep(orders: Order[]) {
    this.#unsent = orders;
    remember(this.#key, { opening: this.opening, orders });
    void this.#save();
  }

  /** A commit carries the orders itself, so no draft may follow it. */
  async commit() {
    const { orders } = this;
    this.#closed = true;
    const refusal = await this.session.commit(orders);
    this.#closed = false;
    if (!refusal) this.#settle();
    else if (refusal.code === 'illegal-orders' && this.#unsent) void this.#save();
  }

  async #save() {
    if (this.#saving) return;
    this.#saving = true;
    while (this.#unsent && !this.#closed) {
      const orders = this.#unsent;
      const refusal = await this.session.command({ do: 'draft', orders });
      // The server could not listen just now: the orders go with the next change or the commit.
      if (refusal && ['unavailable', 'fault', 'rate-limited'].includes(refusal.code)) break;
      if (refusal || this.#unsent === orders) this.#settle();
    }
    this.#saving = false;
  }

  #settle() {
    this.#unsent = undefined;
    if (recall<Unsent>(this.#key)?.opening === this.opening) remember(this.#key, undefined);
  }
}

/** Gives the calling component a new planner for each opening of a seat's battle. */
export function usePlanner(session: () => Session, battle: () => Battle): () => Planner {
  const outbox = $derived(new Outbox(session(), battle().opening?.number));
  const planner = $derived(new Planner(battle().view, outbox));
  $effect(() => {
    const current = outbox;
    untrack(() => current.open());
    return () => current.close();
  });
  return () => planner;
}
