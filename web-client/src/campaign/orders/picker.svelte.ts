/** The place and the units that the player has picked, and the orders that he gives them. */
import type { BattleNumber, MarchOrder, PlaceId, TroopId, TroopView } from '../../generated';
import { seatOf } from '../forces';
import { isSameSeat } from '../names';
import type { Draft } from './draft.svelte';

/** A neighbouring place. If it is not `open`, a `battle` may be why. */
export type Way = { to: PlaceId; open: boolean; battle?: BattleNumber };

export class Picker {
  place = $state<PlaceId>();
  #ticked = $state.raw<TroopId[]>([]);

  constructor(readonly draft: Draft) {}

  /** All that he commands. */
  get own(): TroopView[] {
    const { campaign, view, page } = this.draft.season;
    return view.troops.filter((it) => isSameSeat(seatOf(campaign, it), page.card.seat));
  }

  get here(): TroopView[] {
    return this.own.filter((it) => it.troop.at === this.place);
  }

  /** Those here that can take an order now. */
  get ready(): TroopId[] {
    const units = this.draft.isOpen ? this.here.map((it) => it.unit) : [];
    return units.filter((unit) => this.marchesOf(unit)?.to.length);
  }

  get ticked(): TroopId[] {
    return this.ready.filter((unit) => this.#ticked.includes(unit));
  }

  set ticked(units: TroopId[]) {
    this.#ticked = units;
  }

  /** The roads out of here, for the ticked units. */
  get ways(): Way[] {
    const marches = this.ticked.flatMap((unit) => this.marchesOf(unit) ?? []);
    const barred = marches.flatMap((it) => it.barred);
    const places = [...marches.flatMap((it) => it.to), ...barred.map((it) => it.to)];
    return places
      .filter((to, index) => to !== this.place && places.indexOf(to) === index)
      .map((to) => ({
        to,
        open: marches.every((it) => it.to.includes(to)),
        battle: barred.find((it) => it.to === to)?.battle,
      }));
  }

  marchesOf(unit: TroopId) {
    return this.draft.season.page.marches.find((it) => it.unit === unit);
  }

  choose(place: PlaceId | undefined) {
    this.place = place;
    this.#ticked = this.ready;
  }

  /** A press on the map sends the ticked units there if it can, and otherwise picks the place. */
  press(place: PlaceId) {
    const way = this.ways.find((it) => it.to === place);
    if (way?.open) this.send(place);
    this.choose(way?.open || place === this.place ? undefined : place);
  }

  send(to: PlaceId) {
    this.#order((it) => ({ ...it, to }));
  }

  decline(decline: boolean) {
    this.#order((it) => ({ ...it, decline }));
  }

  #order(change: (order: MarchOrder) => MarchOrder) {
    const { place, draft } = this;
    if (place === undefined) return;
    const edits = this.ticked.map((unit) => {
      const order = change(draft.orderOf(unit) ?? { unit, to: place });
      return { unit, order: order.to === place && !order.decline ? undefined : order };
    });
    draft.change(edits);
  }
}
