/** What the player has in hand, and how his gestures become orders. */
import { destinationOf } from '../battle/frames';
import type { Action, Bar, Choice, Order, Pose, Standing, Unit, View } from '../generated';
import { distance, middleOf, subtract, type Point } from '../geometry';
import { Clerk } from './clerk';
import { Draft } from './draft.svelte';
import { Marcher } from './marcher';
import { NOBODY, type Staff } from './staff';
import { intended, isAssault, isNote, standingOf, variantOf, withOrder } from './steps';

/** A new course, a change to the last waypoint, or one more waypoint. */
export type Course = 'afresh' | 'amend' | 'extend';

export class Planner {
  /** Own units, or one enemy to be looked at. */
  selection = $state.raw<number[]>([]);
  /** The choice that the next click on the table completes. */
  tool = $state.raw<Choice>();
  /** The enemy for whom the menu of attacks is open. */
  quarry = $state.raw<{ target: number; course: Course }>();
  committing = $state(false);
  /** Whether a body goes at the pace of its slowest. */
  inStep = $state(true);
  readonly draft: Draft;
  readonly clerk = new Clerk(this);
  readonly marcher = new Marcher(this);
  /** Whether the tool has set its first waypoint. */
  #underWay = false;

  constructor(
    readonly view: View,
    readonly staff: Staff = NOBODY,
  ) {
    this.draft = new Draft(staff, view.own);
  }

  get session() {
    return this.staff.session;
  }

  get canOrder() {
    return this.staff.isOpen && !this.committing;
  }

  /** The player's own among those selected. */
  get units(): Unit[] {
    const units = this.selection.flatMap((id) => this.own(id) ?? []);
    // Troops come first, since the first gives a body its facing.
    return units.sort((a, b) => Number(a.kind === 'general') - Number(b.kind === 'general'));
  }

  /** The side's units, less those that team-mates command. */
  readonly commanded = $derived.by(() =>
    this.view.own.filter(({ id }) => this.staff.commands?.(id) ?? true),
  );

  own(id: number) {
    return this.commanded.find((unit) => unit.id === id);
  }

  /** His own, or a team-mate's. */
  friend(id: number) {
    return this.view.own.find((unit) => unit.id === id);
  }

  /** Whether it is an enemy to the selection. In a rehearsal he can be ordered too. */
  isFoe(id: number) {
    const side = this.units[0]?.side;
    return !!side && this.view.units.some((unit) => unit.id === id && unit.side !== side);
  }

  optionsOf(id: number) {
    return this.staff.options.find(({ unit }) => unit === id);
  }

  forecastOf(id: number) {
    return this.draft.preview.forecasts.find(({ unit }) => unit === id);
  }

  objectionTo(id: number) {
    return this.draft.preview.objections.find(({ unit }) => unit === id);
  }

  /** Its new order, or else what is left of its old one. */
  stepsOf(unit: Unit, orders = this.draft.shown): Action[] {
    return this.drafted(unit, orders) ?? unit.actions ?? [];
  }

  drafted(unit: Unit, orders = this.draft.orders): Action[] | undefined {
    const his = ({ unit: id }: Order) => id === unit.id;
    return (orders.find(his) ?? this.staff.allied?.find(his))?.actions ?? undefined;
  }

  standingOf(unit: Unit): Standing {
    return this.draft.orders.find((order) => order.unit === unit.id)?.standing ?? standingOf(unit);
  }

  /** Where it is meant to end, with the facing that the server foresees if it gets there. */
  goalOf(unit: Unit, orders = this.draft.shown): Pose {
    const steps = this.stepsOf(unit, orders);
    // A dummy in hand has no facing of its own, so it takes the army's.
    const model =
      unit.dummy && unit.place === 'waiting' && this.view.own.find((it) => it.place === 'table');
    const goal = intended(model ? { ...unit.pose, facing: model.pose.facing } : unit.pose, steps);
    const end = destinationOf(this.forecastOf(unit.id));
    const told = steps.some((step) => 'facing' in step);
    return end && !told && distance(end.at, goal.at) < 0.5 ? { ...goal, facing: end.facing } : goal;
  }

  /** The selection's goal as one body. */
  goal(orders = this.draft.shown): Pose | undefined {
    const goals = this.units.map((unit) => this.goalOf(unit, orders));
    return goals[0] && { at: middleOf(goals.map(({ at }) => at)), facing: goals[0].facing };
  }

  /** Each kind of choice that any of the selection has, barred only if it is barred to all. */
  get choices(): Choice[] {
    // A general who goes with troops is given nothing of his own to do.
    const troops = this.units.filter(({ kind }) => kind !== 'general');
    const all = (troops.length ? troops : this.units).flatMap(
      ({ id }) => this.optionsOf(id)?.choices ?? [],
    );
    return all.flatMap((choice) => {
      const alike = all.filter(({ action }) => variantOf(action) === variantOf(choice.action));
      return alike[0] === choice ? (alike.find(({ bar }) => !bar) ?? choice) : [];
    });
  }

  /** A bar holds for the unit as it stands. After other steps, the preview must say. */
  barTo(choice: Choice): Bar | undefined {
    const changed = this.view.cycle > 0 && this.units.some((unit) => this.drafted(unit)?.length);
    return changed && !isNote(choice.action) ? undefined : (choice.bar ?? undefined);
  }

  attacksOn(target: number): Choice[] {
    return this.choices.filter(({ aim }) => aim.at === 'unit' && aim.targets.includes(target));
  }

  /** All that the selection could ever do to an enemy, whether or not it can now. */
  get attacks(): Choice[] {
    return this.choices.filter(({ action }) => isAssault(action) || action.do === 'fire');
  }

  /** Opens the menu of attacks on an enemy, if the selection has any. */
  confront(target: number): boolean {
    const can = this.canOrder && this.isFoe(target) && this.attacks.length > 0;
    if (!can) return false;
    this.putDown();
    this.quarry = { target, course: 'extend' };
    return true;
  }

  /** Attacks at once where there is only one kind of attack, and asks how where there is a choice. */
  fallOn(target: number, course: Course) {
    const choices = this.attacksOn(target);
    const first = choices.find((choice) => !this.barTo(choice));
    const isPlain = first && choices.every(({ action }) => action.do === first.action.do);
    if (isPlain) this.write(this.clerk.adding(first, target, course));
    if (!isPlain || choices.length > 1) this.quarry = { target, course };
  }

  select(ids: number[]) {
    this.selection = ids;
    this.marcher.forget();
    this.putDown();
    // A unit that is not on the table cannot be dragged, so its first choice is ready at once.
    const [unit, first] = [this.units[0], this.choices[0]];
    const waits = unit?.place === 'waiting' && !this.drafted(unit) && ids.length === 1;
    if (waits && first && !first.bar && first.aim.at !== 'nothing' && this.canOrder) {
      this.take(first);
    }
  }

  toggle(id: number) {
    const friends = this.isFoe(id) ? [] : this.units;
    const others = friends.map((unit) => unit.id).filter((it) => it !== id);
    this.select(this.selection.includes(id) ? others : [...others, id]);
  }

  /** Does at once what needs no aim, and otherwise waits for it. */
  take(choice: Choice) {
    const again = this.tool === choice;
    this.putDown();
    if (choice.aim.at === 'nothing' || choice.aim.at === 'shares')
      this.write(this.clerk.adding(choice));
    else if (!again) this.tool = choice;
  }

  putDown() {
    [this.tool, this.quarry, this.#underWay] = [undefined, undefined, false];
    this.draft.sketch = undefined;
  }

  write(orders: Order[]) {
    if (this.canOrder) this.draft.write(orders);
  }

  async commit() {
    if (!this.canOrder) return;
    this.putDown();
    this.committing = true;
    await this.staff.commit();
    this.committing = false;
  }

  /** Aims the tool at a unit. A list of troops is written one after another, so that tool stays. */
  aimAt(target: number) {
    if (this.tool) this.write(this.clerk.adding(this.tool, target));
    if (this.tool?.action.do !== 'lead') this.putDown();
  }

  /** Where the tool's next waypoint is reckoned from. */
  get origin(): Pose | undefined {
    if (this.#underWay || this.view.cycle === 0) return this.goal(this.draft.orders);
    const poses = this.units.map(({ pose }) => pose);
    return poses[0] && { ...poses[0], at: middleOf(poses.map(({ at }) => at)) };
  }

  /** The orders, with the tool's next waypoint at this point. */
  pointing(to: Point): Order[] {
    if (this.tool?.aim.at === 'edge') return this.clerk.noting(this.tool, { to });
    return this.marcher.moving(
      subtract(to, this.origin?.at ?? to),
      this.#underWay ? 'extend' : 'afresh',
    );
  }

  /** Sets a waypoint. The tool stays in hand for more, unless it puts a unit in its place. */
  pointAt(to: Point) {
    this.write(this.pointing(to));
    this.#underWay = true;
    if (this.tool?.aim.at !== 'point') this.putDown();
  }

  keepStep(inStep: boolean) {
    this.inStep = inStep;
    this.write(this.marcher.timing(this.draft.orders));
  }

  setSteps(unit: Unit, actions: Action[]) {
    const says = actions.length > 0 || !!unit.actions?.length;
    this.write(withOrder(this.draft.orders, unit.id, { actions: says ? actions : undefined }));
  }

  halt() {
    this.write(this.clerk.changing((unit) => ({ actions: unit.actions?.length ? [] : undefined })));
  }

  instruct(change: Partial<Standing>) {
    this.write(
      this.clerk.changing((unit) => ({ standing: { ...this.standingOf(unit), ...change } })),
    );
  }

  /** Takes back all that these units were told in this opening. */
  strike(ids: number[]) {
    this.write(this.draft.orders.filter(({ unit }) => !ids.includes(unit)));
  }
}
