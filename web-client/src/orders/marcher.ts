/** Moves, wheels and draws up the selection as a body, in its places and at one pace. */
import { endOf } from '../battle/frames';
import { TICKS } from '../battle/timeline';
import type { Action, Forecast, Order, Pose, Unit } from '../generated';
import { add, distance, middleOf, offset, turnBetween, turned, type Point } from '../geometry';
import { abreast, paces, pivotOf, swung } from './body';
import type { Course, Planner } from './planner.svelte';
import { consult } from './staff';
import { bySide, courseOf, intended, paced, waypointsOf, withOrder } from './steps';

/** A place this many centimetres off is not worth a march. */
const NEAR_ENOUGH = 1;
/** A line dresses so many centimetres forward. Those who are up first take that step slowly. */
const DRESS = 1;
const LINE: Action = { do: 'form', formation: 'line' };

const isTroops = ({ kind }: Unit) => kind !== 'general';
const cyclesOf = ({ path, later }: Forecast) =>
  later.length + (endOf(later.at(-1) ?? path)?.tick ?? 0) / TICKS;

export class Marcher {
  /** How many of each unit's steps bring it into line. The body's next move comes after them. */
  #dressing = new Map<number, number>();

  constructor(private readonly planner: Planner) {}

  /** Another body has been selected. */
  forget() {
    this.#dressing = new Map();
  }

  /** How far the selection goes in a cycle. */
  get stride(): number {
    const { units, draft } = this.planner;
    const legs = units.map((unit) => ({ length: 1, speed: this.#speedOf(unit, draft.orders) }));
    return paces(legs).find((pace) => pace !== undefined) ?? 0;
  }

  /** The orders, with the selection carried by `shift`. */
  moving(shift: Point, course: Course): Order[] {
    const { planner } = this;
    const { clerk, draft, units, view } = planner;
    const moving = clerk.each((unit) => {
      const [all, dressing] = [courseOf(planner.drafted(unit) ?? []), this.#dressing.get(unit.id)];
      const isDressed = dressing !== undefined && (course === 'afresh' || all.length <= dressing);
      const kept = isDressed ? all.slice(0, dressing) : undefined;
      const placed = course !== 'afresh' || view.cycle === 0;
      const start = placed ? planner.goalOf(unit, draft.orders) : unit.pose;
      const from = kept ? intended(unit.pose, kept) : start;
      const goal = { ...from, at: add(from.at, shift) };
      const steps = clerk.going(unit, goal, kept ? 'extend' : course, kept);
      return steps && units.length > 1 ? clerk.facing(unit, steps, from.facing) : steps;
    });
    return this.timing(moving);
  }

  /**
   * The orders, with the selection swung to this facing. A body that stands wheels on its inner
   * flank, and one that is going somewhere is set at that angle there.
   */
  turning(facing: number): Order[] {
    const { planner } = this;
    const { clerk, units, view } = planner;
    const { orders } = planner.draft;
    const body = planner.goal(orders);
    if (!body) return orders;
    const goalOf = (unit: Unit) => planner.goalOf(unit, orders);
    const [isBody, soFar] = [units.length > 1, this.#wheel(body.facing)];
    const isWheeling = units.every((it) => distance(soFar(it).at, goalOf(it).at) < NEAR_ENOUGH);
    const placeOf =
      isBody && isWheeling && view.cycle > 0
        ? this.#wheel(facing)
        : (unit: Unit) => swung(goalOf(unit), body.at, turnBetween(body.facing, facing));
    const turning = clerk.each((unit) => {
      const place = placeOf(unit);
      const steps =
        isBody || view.cycle === 0 ? clerk.going(unit, place, 'amend') : clerk.courseOf(unit);
      return steps && clerk.facing(unit, steps, place.facing);
    });
    return isBody ? this.timing(turning) : turning;
  }

  /** These orders, with the selection's last marches timed to end together if it keeps pace. */
  timing(orders: Order[]): Order[] {
    const { planner } = this;
    const waypoints = (unit: Unit) => waypointsOf(planner.drafted(unit, orders) ?? []);
    const marchers = planner.units.filter((unit) => waypoints(unit).length > 0);
    const legs = marchers.map((unit) => {
      const [to = unit.pose.at, from = unit.pose.at] = waypoints(unit).reverse();
      return { length: distance(from, to), speed: this.#speedOf(unit, orders) };
    });
    const timed = planner.inStep && marchers.length > 1 ? paces(legs) : [];
    const keep = (all: Order[], unit: Unit, index: number) =>
      withOrder(all, unit.id, { actions: paced(planner.stepsOf(unit, all), timed[index]) });
    return marchers.reduce(keep, orders);
  }

  /** One more cycle's march, the way that the selection will be facing. */
  advance() {
    const { planner } = this;
    planner.write(this.moving(turned([0, this.stride], planner.goal()?.facing ?? 0), 'amend'));
  }

  turnBy(degrees: number) {
    const { planner } = this;
    const goal = planner.goal(planner.draft.orders);
    if (goal) planner.write(this.turning(goal.facing + degrees));
  }

  /** Draws up the troops side by side, each in line if it has such a formation. */
  async formAbreast() {
    const { planner } = this;
    const { clerk, draft, view } = planner;
    const troops = planner.units.filter(isTroops);
    const members = troops.map((unit) => ({
      pose: planner.goalOf(unit, draft.orders),
      width: (clerk.choiceLike(unit, LINE)?.formed?.size ?? unit.size).width,
    }));
    const at = middleOf(members.map(({ pose }) => pose.at));
    const places = abreast(members, { at, facing: members[0]?.pose.facing ?? 0 });
    const dressing = new Map<number, number>();
    const orders = clerk.each((unit) => {
      const place = places[troops.indexOf(unit)] ?? planner.goalOf(unit, draft.orders);
      const steps = this.#intoLine(unit, place);
      if (steps) dressing.set(unit.id, steps.length);
      return steps;
    });
    planner.write(orders);
    if (view.cycle === 0 || !planner.canOrder) return;
    this.#dressing = dressing;
    if (planner.inStep) await this.#waitForTheLast(orders);
  }

  #intoLine(unit: Unit, place: Pose): Action[] | undefined {
    const { clerk, view } = this.planner;
    const marchTo = (pose: Pose) => clerk.going(unit, pose, 'extend', []);
    const stays = view.cycle > 0 && distance(place.at, unit.pose.at) < NEAR_ENOUGH;
    const [going, dress] = [marchTo(place), marchTo({ ...place, at: offset(place, 0, DRESS) })];
    if (!going || !dress) return;
    const forms = unit.formation !== 'line' && isTroops(unit) && clerk.choiceLike(unit, LINE);
    const steps = clerk.facing(unit, stays ? [] : going, place.facing);
    return [...steps, ...(forms ? [LINE] : []), ...(view.cycle > 0 ? dress : [])];
  }

  /** Asks how long each takes to get into line, and slows its last step so that all are dressed at once. */
  async #waitForTheLast(dressed: Order[]) {
    const { planner } = this;
    const [dressing, units, side = 'blue'] = [
      this.#dressing,
      planner.units,
      planner.units[0]?.side,
    ];
    const orders = bySide(dressed, planner.view.own)[side];
    const advice = await consult(planner.staff.ask, { ask: 'preview', side, orders });
    if (!advice || dressing !== this.#dressing || !planner.canOrder) return;
    const forecasts = advice.preview.forecasts.filter(({ unit }) => dressing.has(unit));
    const longest = Math.max(...forecasts.map(cyclesOf));
    const slow = (all: Order[], unit: Unit) => {
      const [steps, count = 0] = [planner.drafted(unit, all), dressing.get(unit.id)];
      const forecast = forecasts.find((it) => it.unit === unit.id);
      if (!steps || !forecast) return all;
      const cycles = DRESS / this.#speedOf(unit, dressed) + longest - cyclesOf(forecast);
      const pace = Math.ceil((100 * DRESS) / cycles) / 100;
      const actions = [...paced(steps.slice(0, count), pace), ...steps.slice(count)];
      return withOrder(all, unit.id, { actions });
    };
    // It completes the press that asked, so it is no step of its own to undo.
    planner.staff.keep(units.reduce(slow, planner.draft.orders));
  }

  /** Where each would stand, had the body wheeled from where it is to this facing. */
  #wheel(facing: number): (unit: Unit) => Pose {
    const { units } = this.planner;
    const members = units.filter(isTroops).map(({ pose, size }) => ({ pose, width: size.width }));
    const at = middleOf(units.map(({ pose }) => pose.at));
    const front = { at, facing: units[0]?.pose.facing ?? 0 };
    const swing = turnBetween(front.facing, facing);
    const pivot = pivotOf(members, front, swing);
    return ({ pose }) => swung(pose, pivot, swing);
  }

  /** As the server gives it for the formation that the unit takes, or else for its last gait. */
  #speedOf(unit: Unit, orders: Order[]): number {
    const { planner } = this;
    const last = (deed: Action['do']) =>
      planner.clerk.choiceLike(
        unit,
        planner.stepsOf(unit, orders).findLast((it) => it.do === deed),
      );
    const march = last('move') ?? planner.optionsOf(unit.id)?.choices[0];
    return last('form')?.formed?.reach ?? march?.reach ?? 0;
  }
}
