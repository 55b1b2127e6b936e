/** A seat's real orders for one opening, kept in the browser until the server has them. */
import { untrack } from 'svelte';
import type { Battle, Session } from '../battle/session.svelte';
import { isAsSent } from '../dice/echo';
import type { Order } from '../generated';
import { randomHex } from '../net/random';
import { missingFrom, stepAt } from '../log/numbers';
import { seatName } from '../net/seats';
import { recallAll, remember } from '../net/storage';
import { merge } from './merge';
import { Planner } from './planner.svelte';
import type { Ask, Staff } from './staff';

/** Orders that the server has not acknowledged yet. Each tab stores its own. */
interface Unsent {
  key: string;
  opening: number;
  cycle: number;
  orders: Order[];
  /** As `merge` takes them. */
  known: Order[][];
}

/** The server could not listen just now. */
const PASSING = ['unavailable', 'fault', 'rate-limited'];
const RETRY_AFTER = 3000;

export class Outbox implements Staff {
  #unsent = $state.raw<Order[]>();
  #known: Order[][] = [];
  #saving = false;
  #committing = false;
  #closed = false;
  readonly #folder: string;
  readonly #key: string;

  constructor(
    readonly session: Session,
    private readonly opening: number | undefined,
    private readonly cycle: number,
  ) {
    this.#folder = `unsent/${seatName(session.seat)}/`;
    this.#key = this.#folder + randomHex(4);
  }

  readonly ask: Ask = (query) => this.session.advise(this.opening, query);

  get options() {
    return this.session.options;
  }

  get orders() {
    return this.#unsent ?? this.session.desk.orders;
  }

  get allied() {
    return this.session.allied;
  }

  commands(unit: number) {
    return this.session.team.units.includes(unit);
  }

  get isOpen() {
    return this.opening !== undefined && !this.session.desk.commit;
  }

  /** Takes up what earlier pages could not send. A ruling may have opened their cycle anew. */
  open() {
    for (const unsent of recallAll<Unsent>(this.#folder)) {
      if (unsent.cycle === this.cycle && this.isOpen) this.keep(this.#merged(unsent, this.orders));
      else void this.#regret(unsent);
      remember(unsent.key, undefined);
    }
  }

  close() {
    this.#closed = true;
  }

  keep(orders: Order[]) {
    this.#store(orders, this.#unsent ? this.#known : [this.session.desk.orders]);
    void this.#save();
  }

  /** A commit carries the orders itself, so no draft may follow it. */
  async commit() {
    const { orders } = this;
    this.#committing = true;
    const refusal = await this.session.commit(orders);
    this.#committing = false;
    if (refusal) void this.#save();
    else this.#settle();
  }

  async #save() {
    if (this.#saving) return;
    this.#saving = true;
    while (this.#unsent && !this.#committing && !this.#closed) await this.#send(this.#unsent);
    this.#saving = false;
  }

  async #send(mine: Order[]) {
    const { session } = this;
    const held = session.desk.orders;
    const orders = this.#merged({ orders: mine, known: this.#known }, held);
    this.#store(orders, [held, orders]);
    const refusal = await session.command({ do: 'draft', orders });
    const isMendable = refusal?.code === 'stale-revision' || (refusal && this.#closed);
    if (isMendable) {
      // By the next round, or by the next opening's outbox. Either tells of any loss.
      if (session.trouble === refusal) session.trouble = undefined;
    } else if (refusal && PASSING.includes(refusal.code)) {
      await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
      if (session.trouble === refusal) session.trouble = undefined;
    } else if (refusal || this.#unsent === orders) {
      this.#settle();
    } else if (this.#unsent && !this.#closed) {
      this.#store(this.#unsent, [orders]);
    }
  }

  #merged({ known, orders }: Pick<Unsent, 'known' | 'orders'>, held: Order[]) {
    const merged = merge(known, orders, held);
    const { revision } = this.session.desk;
    if (merged.clashed) this.session.trouble = { code: 'stale-revision', revision, reason: '' };
    // A unit may have been dealt to a team-mate since it was ordered.
    return merged.orders.filter(({ unit }) => this.commands(unit));
  }

  /** Says that orders came too late, unless they are the ones that count. */
  async #regret({ opening, cycle, orders }: Unsent) {
    const { battle, desk } = this.session;
    if (this.opening === undefined) return;
    if (cycle === this.cycle) {
      if (isAsSent(orders, desk.orders)) return;
      this.session.trouble = { code: 'already-committed', reason: '' };
      return;
    }
    if (opening < missingFrom(battle?.reports ?? [])) await this.session.whole;
    if (!isAsSent(orders, stepAt(battle?.reports ?? [], opening)?.played?.orders)) {
      this.session.trouble = { code: 'wrong-opening', opening: this.opening, reason: '' };
    }
  }

  #store(orders: Order[], known: Order[][]) {
    [this.#unsent, this.#known] = [orders, known];
    const { opening, cycle } = this;
    remember(this.#key, { key: this.#key, opening, cycle, orders, known });
  }

  #settle() {
    this.#unsent = undefined;
    remember(this.#key, undefined);
  }
}

/** Gives the calling component a new planner for each opening of a seat's battle. */
export function usePlanner(session: () => Session, battle: () => Battle): () => Planner {
  const outbox = $derived(new Outbox(session(), battle().opening?.number, battle().view.cycle));
  const planner = $derived(new Planner(battle().view, outbox));
  $effect(() => {
    const current = outbox;
    untrack(() => current.open());
    return () => current.close();
  });
  return () => planner;
}
