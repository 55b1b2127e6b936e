/** Writes a choice into the order of each selected unit, as that unit's own options allow. */
import type { Action, Choice, Order, Pose, Unit } from '../generated';
import { turnBetween } from '../geometry';
import type { Course, Planner } from './planner.svelte';
import {
  afresh,
  aimed,
  amended,
  appended,
  courseOf,
  intended,
  isNote,
  noted,
  variantOf,
  withOrder,
  type Aimed,
} from './steps';

/** A facing this near to the one wanted is not worth a turn. */
const SQUARE_ENOUGH = 2;

/** Each method gives new orders or steps, and changes nothing. */
export class Clerk {
  constructor(private readonly planner: Planner) {}

  /** With a choice that is aimed at a unit or at nothing. */
  adding(choice: Choice, target?: number, course: Course = 'extend'): Order[] {
    if (isNote(choice.action)) return this.noting(choice, { target });
    return this.each((unit) => {
      const own = this.choiceLike(unit, choice.action);
      const drafted = this.planner.drafted(unit) ?? [];
      const steps = courseOf(drafted).length ? courseOf(drafted) : this.#standingStill(unit);
      if (!own || (own.bar && !choice.bar && !drafted.length)) return;
      return (course === 'afresh' ? afresh : appended)(steps, aimed(own.action, { target }));
    });
  }

  /** With a note for the first of the selection who can write it. */
  noting(choice: Choice, aim: Aimed): Order[] {
    const { planner } = this;
    const { orders } = planner.draft;
    const unit = planner.units.find((it) => this.#choicesOf(it).includes(choice));
    if (!unit) return orders;
    const actions = noted(planner.stepsOf(unit, orders), aimed(choice.action, aim));
    return withOrder(orders, unit.id, { actions });
  }

  changing(change: (unit: Unit) => Partial<Order>): Order[] {
    const { units, draft } = this.planner;
    return units.reduce((all, it) => withOrder(all, it.id, change(it)), draft.orders);
  }

  /** Rewrites each unit's course, and keeps its notes after it. */
  each(rewrite: (unit: Unit) => Action[] | undefined): Order[] {
    const { planner } = this;
    return this.changing((unit) => {
      const notes = planner.stepsOf(unit, planner.draft.orders).filter(isNote);
      const course = rewrite(unit);
      return { actions: course ? [...course, ...notes] : planner.drafted(unit) };
    });
  }

  courseOf(unit: Unit): Action[] {
    return courseOf(this.planner.stepsOf(unit, this.planner.draft.orders));
  }

  choiceLike(unit: Unit, action: Action | undefined): Choice | undefined {
    return action && this.#choicesOf(unit).find((it) => variantOf(it.action) === variantOf(action));
  }

  /** A unit's steps with a march to a place. Nothing, if it stays out of it. */
  going(
    unit: Unit,
    { at: to, facing }: Pose,
    course: Course,
    steps = this.courseOf(unit),
  ): Action[] | undefined {
    const { planner } = this;
    const changed = course === 'amend' ? amended(steps, to) : undefined;
    if (changed) return changed;
    const tool = planner.tool && 'to' in planner.tool.action ? planner.tool : undefined;
    const choice = tool ? this.choiceLike(unit, tool.action) : this.#choicesOf(unit)[0];
    if (!choice || !('to' in choice.action)) return;
    // A general rides along with his unit.
    if (planner.selection.includes(unit.attached ?? -1)) return;
    // A body moves off without those of it that cannot.
    if (choice.bar && planner.units.length > 1 && !planner.drafted(unit)?.length) return;
    // A drag keeps the gait that the player chose before.
    const earlier = tool ? undefined : steps.findLast((step) => step.do === choice.action.do);
    const action = aimed(earlier ?? choice.action, { to, facing });
    return course === 'extend'
      ? appended(steps, action)
      : afresh(courseOf(planner.drafted(unit) ?? []), action);
  }

  /** These steps, ending with this facing. */
  facing(unit: Unit, steps: Action[], facing: number): Action[] {
    const [[first], { tool }] = [steps, this.planner];
    if (first && 'to' in first && 'facing' in first) return steps.with(0, aimed(first, { facing }));
    const chosen = tool?.aim.at === 'facing' ? this.choiceLike(unit, tool.action) : undefined;
    const turn = chosen ?? this.#choicesOf(unit).find(({ aim }) => aim.at === 'facing');
    const off = Math.abs(turnBetween(intended(unit.pose, steps).facing, facing));
    if (turn && off >= SQUARE_ENOUGH) return appended(steps, aimed(turn.action, { facing }));
    return steps;
  }

  #choicesOf({ id }: Unit): Choice[] {
    return this.planner.optionsOf(id)?.choices ?? [];
  }

  /** At deployment every order begins by saying where the unit stands. */
  #standingStill(unit: Unit): Action[] {
    const first = this.#choicesOf(unit)[0];
    const stands = first?.aim.at === 'pose' && unit.place === 'table';
    return stands ? [aimed(first.action, { to: unit.pose.at, facing: unit.pose.facing })] : [];
  }
}
