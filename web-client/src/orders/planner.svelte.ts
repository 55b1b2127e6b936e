/** What the player has in hand, and how his gestures become orders. */
import type { Action, Bar, Choice, Order, Pose, Standing, Unit, View } from '../generated';
import { add, distance, middleOf, subtract, turnBetween, turned, type Point } from '../geometry';
import { abreast, paces, pivotOf, swung } from './body';
import { Draft } from './draft.svelte';
import { NOBODY, type Staff } from './staff';
import {
  afresh,
  aimed,
  amended,
  appended,
  courseOf,
  intended,
  isAssault,
  isNote,
  noted,
  paced,
  variantOf,
  waypointsOf,
  withOrder,
  type Aimed,
} from './steps';

/** A new course, a change to the last waypoint, or one more waypoint. */
export type Course = 'afresh' | 'amend' | 'extend';

/** A facing this near to the one wanted is not worth a turn. */
const SQUARE_ENOUGH = 2;
/** Nor is a place this many centimetres off worth a march. */
const NEAR_ENOUGH = 0.5;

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
  /** Whether the tool has set its first waypoint. */
  #underWay = false;
  /** How many of each unit's steps bring it into line. The body's next move comes after them. */
  #dressing: Record<number, number> = {};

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

  own(id: number) {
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
    return this.drafted(unit, orders) ?? unit.actions;
  }

  drafted(unit: Unit, orders = this.draft.orders): Action[] | undefined {
    return orders.find((order) => order.unit === unit.id)?.actions ?? undefined;
  }

  standingOf(unit: Unit): Standing {
    return this.draft.orders.find((order) => order.unit === unit.id)?.standing ?? unit.standing;
  }

  /** Where it is meant to end, with the facing that the server foresees if it gets there. */
  goalOf(unit: Unit, orders = this.draft.shown): Pose {
    const steps = this.stepsOf(unit, orders);
    // A dummy in hand has no facing of its own, so it takes the army's.
    const model =
      unit.dummy && unit.place === 'waiting' && this.view.own.find((it) => it.place === 'table');
    const goal = intended(model ? { ...unit.pose, facing: model.pose.facing } : unit.pose, steps);
    const forecast = this.forecastOf(unit.id);
    const end = forecast && [...forecast.path, ...forecast.later.flat()].at(-1);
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
    const all = this.units.flatMap(({ id }) => this.optionsOf(id)?.choices ?? []);
    const best = (choice: Choice) => {
      const alike = all.filter(({ action }) => variantOf(action) === variantOf(choice.action));
      return alike.find(({ bar }) => !bar) ?? alike[0];
    };
    return all.filter((choice) => best(choice) === choice);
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
    if (can) this.putDown();
    if (can) this.quarry = { target, course: 'extend' };
    return can;
  }

  /** Attacks at once where there is only one kind of attack, and asks how where there is a choice. */
  fallOn(target: number, course: Course) {
    const choices = this.attacksOn(target);
    const first = choices.find((choice) => !this.barTo(choice));
    const isPlain = first && choices.every(({ action }) => action.do === first.action.do);
    if (isPlain) this.write(this.adding(first, target, course));
    if (!isPlain || choices.length > 1) this.quarry = { target, course };
  }

  select(ids: number[]) {
    [this.selection, this.#dressing] = [ids, {}];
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
    if (choice.aim.at === 'nothing' || choice.aim.at === 'shares') this.write(this.adding(choice));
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

  /** The orders, with a choice that is aimed at a unit or at nothing added for the selection. */
  adding(choice: Choice, target?: number, course: Course = 'extend'): Order[] {
    if (isNote(choice.action)) return this.noting(choice, { target });
    return this.#each((unit) => {
      const own = this.#sameChoice(unit, choice);
      const drafted = courseOf(this.drafted(unit) ?? []);
      const steps = drafted.length ? drafted : this.#standingStill(unit);
      if (!own || (own.bar && !choice.bar && !this.drafted(unit)?.length)) return;
      return (course === 'afresh' ? afresh : appended)(steps, aimed(own.action, { target }));
    });
  }

  /** The orders, with a note added for the first of the selection who can write it. */
  noting(choice: Choice, aim: Aimed): Order[] {
    const { orders } = this.draft;
    const unit = this.units.find(({ id }) => this.optionsOf(id)?.choices.includes(choice));
    if (!unit) return orders;
    const actions = noted(this.stepsOf(unit, orders), aimed(choice.action, aim));
    return withOrder(orders, unit.id, { actions });
  }

  /** Aims the tool at a unit. A list of troops is written one after another, so that tool stays. */
  aimAt(target: number) {
    if (this.tool) this.write(this.adding(this.tool, target));
    if (this.tool?.action.do !== 'lead') this.putDown();
  }

  /** The orders, with the selection carried as a body by `shift`. */
  moving(shift: Point, course: Course): Order[] {
    const orders = this.#each((unit) => {
      const [all, dressing] = [courseOf(this.drafted(unit) ?? []), this.#dressing[unit.id]];
      const isDressed = dressing !== undefined && (course === 'afresh' || all.length <= dressing);
      const kept = isDressed ? all.slice(0, dressing) : undefined;
      const placed = course !== 'afresh' || this.view.cycle === 0;
      const start = placed ? this.goalOf(unit, this.draft.orders) : unit.pose;
      const from = kept ? intended(unit.pose, kept) : start;
      const goal = { ...from, at: add(from.at, shift) };
      const steps = this.#going(unit, goal, kept ? 'extend' : course, kept);
      return steps && this.units.length > 1 ? this.#facing(unit, steps, from.facing) : steps;
    });
    return this.#inStep(orders);
  }

  /** How far the selection goes in a cycle, at the pace of its slowest. */
  get stride(): number {
    const speeds = this.units.map((unit) => this.#speedOf(unit, this.draft.orders));
    const common = paces(speeds.map((speed) => ({ length: 1, speed })));
    return common.find((pace) => pace !== undefined) ?? 0;
  }

  /** Sends the selection one more cycle's march, the way that it will be facing. */
  advance() {
    const facing = this.goal()?.facing ?? 0;
    this.write(this.moving(turned([0, this.stride], facing), 'amend'));
  }

  /** Draws up the selection's troops side by side, each in line if it has such a formation. */
  formAbreast() {
    const { orders } = this.draft;
    const troops = this.units.filter(({ kind }) => kind !== 'general');
    const goals = troops.map((unit) => this.goalOf(unit, orders));
    const front = { at: middleOf(goals.map(({ at }) => at)), facing: goals[0]?.facing ?? 0 };
    const line = (unit: Unit) =>
      this.#sameChoice(unit, { action: { do: 'form', formation: 'line' } });
    const members = troops.map((unit) => ({
      pose: this.goalOf(unit, orders),
      width: (line(unit)?.formed?.size ?? unit.size).width,
    }));
    const places = abreast(members, front);
    const dressing: Record<number, number> = {};
    const dressed = this.#each((unit) => {
      const [place, form] = [places[troops.indexOf(unit)], line(unit)?.action];
      if (!place) return;
      const stays = this.view.cycle > 0 && distance(place.at, unit.pose.at) < NEAR_ENOUGH;
      const going = stays ? [] : this.#going(unit, place, 'extend', []);
      if (!going) return;
      const steps = this.#facing(unit, paced(going, undefined), place.facing);
      if (form && unit.formation !== 'line') steps.push(form);
      dressing[unit.id] = steps.length;
      return steps;
    });
    this.write(dressed);
    if (this.view.cycle > 0) this.#dressing = dressing;
  }

  /** Where the tool's next waypoint is reckoned from. */
  get origin(): Pose | undefined {
    if (this.#underWay || this.view.cycle === 0) return this.goal(this.draft.orders);
    const poses = this.units.map(({ pose }) => pose);
    return poses[0] && { ...poses[0], at: middleOf(poses.map(({ at }) => at)) };
  }

  /** The orders, with the tool's next waypoint at this point. */
  pointing(to: Point): Order[] {
    if (this.tool?.aim.at === 'edge') return this.noting(this.tool, { to });
    return this.moving(subtract(to, this.origin?.at ?? to), this.#underWay ? 'extend' : 'afresh');
  }

  /** Sets a waypoint. The tool stays in hand for more, unless it puts a unit in its place. */
  pointAt(to: Point) {
    this.write(this.pointing(to));
    this.#underWay = true;
    if (this.tool?.aim.at !== 'point') this.putDown();
  }

  /**
   * The orders, with the selection swung as a body to this facing. One that stands wheels on its inner
   * flank, and one that is going somewhere is set at that angle there.
   */
  turning(facing: number): Order[] {
    const { orders } = this.draft;
    const body = this.goal(orders);
    if (!body) return orders;
    const wheel = this.#wheel(body.facing);
    const isWheeling =
      this.units.length > 1 &&
      this.view.cycle > 0 &&
      this.units.every(
        (it) => distance(wheel(it).at, this.goalOf(it, orders).at) < 2 * NEAR_ENOUGH,
      );
    const swing = turnBetween(body.facing, facing);
    const placeOf = isWheeling
      ? this.#wheel(facing)
      : (unit: Unit) => swung(this.goalOf(unit, orders), body.at, swing);
    const turning = this.#each((unit) => {
      const place = placeOf(unit);
      const steps =
        this.units.length > 1 || this.view.cycle === 0
          ? this.#going(unit, place, 'amend')
          : courseOf(this.stepsOf(unit, orders));
      return steps && this.#facing(unit, steps, place.facing);
    });
    return this.units.length > 1 ? this.#inStep(turning) : turning;
  }

  turnBy(degrees: number) {
    const goal = this.goal(this.draft.orders);
    if (goal) this.write(this.turning(goal.facing + degrees));
  }

  keepStep(inStep: boolean) {
    this.inStep = inStep;
    this.write(this.#inStep(this.draft.orders));
  }

  setSteps(unit: Unit, actions: Action[]) {
    const says = actions.length > 0 || unit.actions.length > 0;
    this.write(withOrder(this.draft.orders, unit.id, { actions: says ? actions : undefined }));
  }

  halt() {
    this.write(this.#change((unit) => ({ actions: unit.actions.length ? [] : undefined })));
  }

  instruct(change: Partial<Standing>) {
    this.write(this.#change((unit) => ({ standing: { ...this.standingOf(unit), ...change } })));
  }

  /** Takes back all that these units were told in this opening. */
  strike(ids: number[]) {
    this.write(this.draft.orders.filter(({ unit }) => !ids.includes(unit)));
  }

  #change(change: (unit: Unit) => Partial<Order>): Order[] {
    return this.units.reduce((all, it) => withOrder(all, it.id, change(it)), this.draft.orders);
  }

  /** Rewrites each unit's course, and keeps its notes after it. */
  #each(rewrite: (unit: Unit) => Action[] | undefined): Order[] {
    return this.#change((unit) => {
      const [course, notes] = [rewrite(unit), this.stepsOf(unit, this.draft.orders).filter(isNote)];
      return { actions: course ? [...course, ...notes] : this.drafted(unit) };
    });
  }

  /** Where each of the selection would stand, had it wheeled from where it is to this facing. */
  #wheel(facing: number): (unit: Unit) => Pose {
    const troops = this.units.filter(({ kind }) => kind !== 'general');
    const members = troops.map(({ pose, size }) => ({ pose, width: size.width }));
    const at = middleOf(this.units.map(({ pose }) => pose.at));
    const front = { at, facing: this.units[0]?.pose.facing ?? 0 };
    const swing = turnBetween(front.facing, facing);
    const pivot = pivotOf(members, front, swing);
    return ({ pose }) => swung(pose, pivot, swing);
  }

  /** The orders, with the selection's last marches timed to end together. */
  #inStep(orders: Order[]): Order[] {
    const marchers = this.units.filter((it) => waypointsOf(this.drafted(it, orders) ?? []).length);
    const legs = marchers.map((unit) => {
      const [to = unit.pose.at, from = unit.pose.at] = waypointsOf(
        this.stepsOf(unit, orders),
      ).reverse();
      return { length: distance(from, to), speed: this.#speedOf(unit, orders) };
    });
    const timed = this.inStep && marchers.length > 1 ? paces(legs) : [];
    const keep = (all: Order[], unit: Unit, index: number) =>
      withOrder(all, unit.id, { actions: paced(this.stepsOf(unit, all), timed[index]) });
    return marchers.reduce(keep, orders);
  }

  /** As the server gives it for the unit's last gait, or for the formation that it takes first. */
  #speedOf(unit: Unit, orders: Order[]): number {
    const steps = this.stepsOf(unit, orders);
    const choiceFor = (action?: Action) => action && this.#sameChoice(unit, { action });
    const form = choiceFor(steps.findLast((step) => step.do === 'form'));
    const march = choiceFor(steps.findLast((step) => step.do === 'move'));
    return form?.formed?.reach ?? (march ?? this.optionsOf(unit.id)?.choices[0])?.reach ?? 0;
  }

  #sameChoice(unit: Unit, { action }: Pick<Choice, 'action'>): Choice | undefined {
    const choices = this.optionsOf(unit.id)?.choices;
    return choices?.find((choice) => variantOf(choice.action) === variantOf(action));
  }

  /** At deployment every order begins by saying where the unit stands. */
  #standingStill(unit: Unit): Action[] {
    const first = this.optionsOf(unit.id)?.choices[0];
    const stands = first?.aim.at === 'pose' && unit.place === 'table';
    return stands ? [aimed(first.action, { to: unit.pose.at, facing: unit.pose.facing })] : [];
  }

  #going(
    unit: Unit,
    { at: to, facing }: Pose,
    course: Course,
    steps = courseOf(this.stepsOf(unit, this.draft.orders)),
  ): Action[] | undefined {
    const changed = course === 'amend' ? amended(steps, to) : undefined;
    if (changed) return changed;
    const tool = this.tool && 'to' in this.tool.action ? this.tool : undefined;
    const choice = tool ? this.#sameChoice(unit, tool) : this.optionsOf(unit.id)?.choices[0];
    if (!choice || !('to' in choice.action)) return;
    // A general rides along with his unit.
    if (this.selection.includes(unit.attached ?? -1)) return;
    // A body moves off without those of it that cannot.
    if (choice.bar && this.units.length > 1 && !this.drafted(unit)?.length) return;
    // A drag keeps the gait that the player chose before.
    const earlier = tool ? undefined : steps.findLast((step) => step.do === choice.action.do);
    const action = aimed(earlier ?? choice.action, { to, facing });
    return course === 'extend'
      ? appended(steps, action)
      : afresh(courseOf(this.drafted(unit) ?? []), action);
  }

  #facing(unit: Unit, steps: Action[], facing: number): Action[] {
    const [first] = steps;
    if (first && 'to' in first && 'facing' in first) return steps.with(0, aimed(first, { facing }));
    const tool = this.tool?.aim.at === 'facing' ? this.#sameChoice(unit, this.tool) : undefined;
    const turn = tool ?? this.optionsOf(unit.id)?.choices.find(({ aim }) => aim.at === 'facing');
    const off = Math.abs(turnBetween(intended(unit.pose, steps).facing, facing));
    return turn && off >= SQUARE_ENOUGH ? appended(steps, aimed(turn.action, { facing })) : steps;
  }
}
