/**
 * Editing one unit's list of actions. An action is known only by its shape: it goes to a point,
 * takes a facing, has a target, or has none of these. Whether it is legal, the server says.
 */
import type { Action, Order, Pose, Side, Sides, Standing, Unit } from '../generated';
import { bearing, distance, normal, type Point } from '../geometry';

export interface Aimed {
  to?: Point;
  facing?: number;
  target?: number;
}

/** A unit's are left out until they are changed from these. */
export const standingOf = ({ standing }: Pick<Unit, 'standing'>): Standing =>
  standing ?? { hold_fire: false, when_charged: 'stand', show: false };

/** A general's message, or a line of a flank march: it stands beside the unit's own course. */
export const isNote = (action: Action) =>
  'order' in action || 'cycle' in action || action.do === 'lead';
export const isAssault = (action: Action) => action.do === 'charge' || action.do === 'attack';
export const courseOf = (steps: Action[]) => steps.filter((step) => !isNote(step));
export const waypointsOf = (steps: Action[]) =>
  courseOf(steps).flatMap((step) => ('to' in step ? [step.to] : []));

/** A unit that goes less than so many centimetres is not taken to have turned that way. */
const SHUFFLE = 1.5;

const goes = (action: Action) => 'to' in action && !isNote(action);
const places = (action: Action) => 'to' in action && 'facing' in action;
const turns = (action: Action) => 'facing' in action && !goes(action);
const targets = (action: Action) => 'target' in action;
const isPlain = (action: Action) => !goes(action) && !turns(action) && !targets(action);
const tenths = (length: number) => Math.round(length * 10) / 10;

/** Fills in those of a template's placeholders that it has. */
export function aimed(template: Action, { to, facing, target }: Aimed): Action {
  const action = { ...template };
  if (to && 'to' in action) action.to = [tenths(to[0]), tenths(to[1])];
  if (facing !== undefined && 'facing' in action) action.facing = normal(Math.round(facing));
  if (target !== undefined && 'target' in action) action.target = target;
  return action;
}

/** The same for two actions that differ only in what they are aimed at. */
export function variantOf(action: Action): string {
  const fields = Object.entries(action).filter(
    ([field, value]) =>
      value !== null && !['to', 'facing', 'target', 'cycle', 'shares', 'pace'].includes(field),
  );
  return fields.map(([, value]) => String(value)).join('-');
}

/** A note takes the place of an earlier one to the same effect, and keeps its cycle. */
export function noted(steps: Action[], note: Action): Action[] {
  const targetOf = (action: Action) => ('target' in action ? action.target : undefined);
  const index = steps.findIndex((step) => step.do === note.do && targetOf(step) === targetOf(note));
  const earlier = steps[index];
  if (!earlier) return [...steps, note];
  return steps.with(index, 'cycle' in earlier && 'to' in note ? { ...earlier, to: note.to } : note);
}

/** A new course. Changes of formation and the like that came before the old one are kept. */
export function afresh(steps: Action[], action: Action): Action[] {
  if (places(action)) {
    return [action, ...steps.filter((step) => !places(step) && step.do !== 'withhold')];
  }
  const firstAimed = steps.findIndex((step) => !isPlain(step));
  return [...(firstAimed < 0 ? steps : steps.slice(0, firstAimed)), action];
}

/** Adds a step. It takes the place of a like one just before it, and a target stays last. */
export function appended(steps: Action[], action: Action): Action[] {
  if (action.do === 'withhold') return [action];
  if (places(action)) return afresh(steps, action);
  const last = steps.at(-1);
  const finale = last && targets(last) ? [last] : [];
  const before = steps.slice(0, steps.length - finale.length);
  const previous = before.at(-1);
  if (previous && !targets(action)) {
    const repeats = isPlain(action) && previous.do === action.do;
    if (repeats || (turns(previous) && !isPlain(action))) before.pop();
  }
  return [...before, action, ...(targets(action) ? [] : finale)];
}

/** Moves the last waypoint, if there is one. */
export function amended(steps: Action[], to: Point): Action[] | undefined {
  const index = steps.findLastIndex(goes);
  const step = steps[index];
  return step && steps.with(index, aimed(step, { to }));
}

/** Holds the last march to a pace, or frees it from one. */
export function paced(steps: Action[], pace: number | undefined): Action[] {
  const index = steps.findLastIndex(goes);
  const step = steps[index];
  return step?.do === 'move' ? steps.with(index, { ...step, pace }) : steps;
}

/** Where the steps mean a unit to end, if nothing is in its way. */
export function intended(start: Pose, steps: Action[]): Pose {
  return courseOf(steps).reduce((pose, step) => {
    const at = 'to' in step ? step.to : pose.at;
    if ('facing' in step) return { at, facing: step.facing };
    if (step.do === 'face-about') return { at, facing: normal(pose.facing + 180) };
    const keepsFace = step.do === 'withdraw' || distance(at, pose.at) < SHUFFLE;
    return { at, facing: keepsFace ? pose.facing : bearing(pose.at, at) };
  }, start);
}

export function bySide(orders: Order[], units: Pick<Unit, 'id' | 'side'>[]): Sides<Order[]> {
  const of = (side: Side) =>
    orders.filter(({ unit }) => units.some((it) => it.id === unit && it.side === side));
  return { blue: of('blue'), red: of('red') };
}

/** Changes part of one unit's order, and drops an order that no longer says anything. */
export function withOrder(orders: Order[], unit: number, change: Partial<Order>): Order[] {
  const order = { ...orders.find((it) => it.unit === unit), ...change, unit };
  const others = orders.filter((it) => it.unit !== unit);
  return order.actions || order.standing ? [...others, order] : others;
}
