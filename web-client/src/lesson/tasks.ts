/** What the coach asks for next. Whether a unit can do it, the server's options say. */
import type { Action, Options, Order, Scenario, Unit, View } from '../generated';
import { distance } from '../geometry';
import { aimed, variantOf, waypointsOf } from '../orders/steps';
import { sightsOf, type Told, type Topic } from './sights';

export interface Task {
  topic: Topic;
  unit: number;
  /** The order that would do. */
  action: Action;
  /** `astray` if its unit has been told something else. */
  state: 'asked' | 'astray' | 'given';
}

interface Exercise {
  topic: Topic;
  /** The unit's key in the scenario. */
  by: string;
  variant: string;
  /** The objective that it marches to. */
  flag?: number;
  isMet(unit: Unit, steps: Action[], scenario: Scenario): boolean;
}

const RIDGE = 1;

/** The most pressing first. */
const EXERCISES: Exercise[] = [
  {
    topic: 'square',
    by: 'battalion',
    variant: 'form-square',
    isMet: ({ formation }, [first]) =>
      first ? variantOf(first) === 'form-square' : formation === 'square',
  },
  {
    topic: 'move',
    by: 'battalion',
    variant: 'move-ordinary',
    flag: 0,
    isMet: (_, steps) => steps.some((step) => step.do === 'move'),
  },
  { topic: 'fire', by: 'battery', variant: 'fire', isMet: (_, [first]) => first?.do === 'fire' },
  {
    topic: 'dummy',
    by: 'squadron',
    variant: 'move-ordinary',
    flag: RIDGE,
    isMet(_, steps, { objectives }) {
      const [goal, flag] = [waypointsOf(steps).at(-1), objectives[RIDGE]];
      return !!goal && !!flag && distance(goal, flag.at) <= flag.radius;
    },
  },
];

const idOf = ({ muster }: Scenario, key: string) => muster.findIndex((unit) => unit.key === key);

function stateOf(exercise: Exercise, scenario: Scenario, view: View, orders: Order[]) {
  const unit = view.own.find(({ id }) => id === idOf(scenario, exercise.by));
  const drafted = orders.find((order) => order.unit === unit?.id)?.actions;
  if (unit && exercise.isMet(unit, drafted ?? unit.actions ?? [], scenario)) return 'given';
  return drafted?.length ? 'astray' : 'asked';
}

function areDragoonsAbout(scenario: Scenario, view: View) {
  const dragoons = view.units.find(({ id }) => id === idOf(scenario, 'dragoons'));
  return !!dragoons && !dragoons.statuses.includes('fleeing');
}

/** None if all has been seen, or nothing that is left can be done now. */
export function taskOf(
  { scenario, reports, view }: { scenario: Scenario; reports: Told[]; view: View },
  options: Options[],
  orders: Order[],
): Task | undefined {
  const seen = sightsOf(scenario, reports).map(({ topic }) => topic);

  function task(exercise: Exercise): Task | [] {
    const { topic, by, variant, flag = -1 } = exercise;
    if (seen.includes(topic) || (topic === 'square' && !areDragoonsAbout(scenario, view)))
      return [];
    const unit = idOf(scenario, by);
    // A wavering unit would refuse most of what the coach asks.
    if (view.own.find(({ id }) => id === unit)?.wavering) return [];
    const choices = options.find((it) => it.unit === unit)?.choices;
    const choice = choices?.find(({ action }) => variantOf(action) === variant);
    if (!choice || (choice.bar && choice.bar.reason.why !== 'already-in-formation')) return [];
    const target = choice.aim.at === 'unit' ? choice.aim.targets[0] : undefined;
    if (choice.aim.at === 'unit' && target === undefined) return [];
    const action = aimed(choice.action, { to: scenario.objectives[flag]?.at, target });
    return { topic, unit, action, state: stateOf(exercise, scenario, view, orders) };
  }

  // What has been tried in vain goes to the back, so that it cannot hold up the rest.
  const tries = (exercise: Exercise) =>
    reports.filter(({ played }, number) => {
      const before = reports[number - 1]?.view;
      return before && played && stateOf(exercise, scenario, before, played.orders) === 'given';
    }).length;
  return EXERCISES.toSorted((a, b) => tries(a) - tries(b)).flatMap(task)[0];
}
