/** The orders being written for one cycle: their history and their preview. */
import { SIDES } from '../armies';
import type { Order, Preview, Side, Unit, Warning } from '../generated';
import { Enquiry } from './enquiry.svelte';
import { consult, type Staff } from './staff';
import { bySide } from './steps';

const NOTHING: Preview = { objections: [], forecasts: [] };

export class Draft {
  /** What a drag in progress would make of the orders. */
  sketch = $state.raw<Order[]>();
  past = $state.raw<Order[][]>([]);
  future = $state.raw<Order[][]>([]);
  readonly #outlook = new Enquiry((orders: Order[]) => this.#foresee(orders));

  /** In a rehearsal the units are of both sides. */
  constructor(
    private readonly staff: Staff,
    private readonly units: Unit[],
  ) {}

  get orders(): Order[] {
    return this.staff.orders;
  }

  get shown(): Order[] {
    return this.sketch ?? this.orders;
  }

  /** With those of the team-mates, whose troops will be on the move too. */
  readonly #whole = $derived.by(() =>
    this.staff.allied?.length ? [...this.staff.allied, ...this.shown] : this.shown,
  );

  get preview(): Preview {
    return this.#outlook.answer ?? NOTHING;
  }

  get warnings(): Warning[] {
    return this.#outlook.answer?.warnings ?? [];
  }

  get isPreviewed() {
    return this.#outlook.answered === this.#whole;
  }

  write(orders: Order[]) {
    this.sketch = undefined;
    if (JSON.stringify(orders) === JSON.stringify(this.orders)) return;
    [this.past, this.future] = [[...this.past, this.orders], []];
    this.staff.keep(orders);
  }

  undo() {
    const orders = this.past.at(-1);
    if (!orders) return;
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, this.orders]];
    this.staff.keep(orders);
  }

  redo() {
    const orders = this.future.at(-1);
    if (!orders) return;
    [this.past, this.future] = [[...this.past, this.orders], this.future.slice(0, -1)];
    this.staff.keep(orders);
  }

  refreshPreview() {
    this.#outlook.pose(this.#whole);
  }

  async #foresee(all: Order[]) {
    const orders = bySide(all, this.units);
    const sides = SIDES.filter((it) => this.units.some(({ side }) => side === it));
    const ask = (side: Side) =>
      consult(this.staff.ask, { ask: 'preview', side, orders: orders[side] });
    const answers = (await Promise.all(sides.map(ask))).filter((answer) => !!answer);
    if (answers.length < sides.length) return;
    return {
      objections: answers.flatMap(({ preview }) => preview.objections),
      forecasts: answers.flatMap(({ preview }) => preview.forecasts),
      warnings: answers.flatMap(({ warnings }) => warnings),
    };
  }
}
