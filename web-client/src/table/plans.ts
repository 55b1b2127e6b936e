/** What is drawn of the player's orders: taken from the planner, and free of any pen. */
import { destinationOf, endOf } from '../battle/frames';
import { TICKS } from '../battle/timeline';
import type { Forecast, Pose, Scenario, Size, Unit } from '../generated';
import { offset, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import type { Planner } from '../orders/planner.svelte';
import { courseOf, isAssault, isNote, waypointsOf } from '../orders/steps';
import { t } from '../words/language.svelte';
import { pieceOf, sceneOf, type Scene } from './scene';

export interface Plan {
  unit: Unit;
  forecast?: Forecast;
  waypoints: Point[];
  goal: Pose;
  size: Size;
  target?: { unit: number; charged: boolean };
  selected: boolean;
  /** It is a team-mate's. */
  allied: boolean;
  /** Its time bar is shown, with these words beside it. */
  time?: string;
  /** The server objects to the order, or foresees that it will be cut short. */
  fault?: 'objection' | 'bar';
}

export interface Handle {
  kind: 'turn' | 'extend';
  /** On the screen. */
  at: Point;
  from: Point;
}

/** The present table. At deployment, units stand where the draft puts them. */
export function presentScene(scenario: Scenario, planner: Planner): Scene {
  const scene = sceneOf(scenario, planner.view);
  if (planner.view.cycle > 0) return scene;
  const marchers = planner.view.own.flatMap((unit) =>
    planner
      .stepsOf(unit)
      .filter(isNote)
      .map((note) => ('target' in note ? note.target : unit.id)),
  );
  const placed = planner.view.own.flatMap((unit) => {
    const steps = courseOf(planner.stepsOf(unit));
    const stands = steps.length ? waypointsOf(steps).length > 0 : unit.place === 'table';
    if (!stands || marchers.includes(unit.id)) return [];
    const seen = scene.pieces.find(({ id }) => id === unit.id);
    const frame = endOf(planner.forecastOf(unit.id)?.path);
    const { size, formation } = frame ?? unit;
    const sighting = { files: 1, statuses: [], ...(seen ?? unit) };
    const files = Math.max(1, Math.round((sighting.files * size.width) / unit.size.width));
    const pose = frame?.formation === 'garrison' ? frame : planner.goalOf(unit);
    return pieceOf(scenario, planner.view, { ...sighting, pose, size, formation, files });
  });
  return { ...scene, pieces: [...scene.pieces.filter(({ id }) => !planner.friend(id)), ...placed] };
}

export const timeTaken = ({ busy, later }: Forecast) =>
  t('orders-takes', { percent: Math.round((100 * busy) / TICKS), cycles: later.length + 1 });

export function plansOf(planner: Planner): Plan[] {
  return planner.view.own.map((unit) => {
    const [steps, forecast] = [planner.stepsOf(unit), planner.forecastOf(unit.id)];
    const aim = steps.find((step) => 'target' in step);
    const deploying = planner.view.cycle === 0;
    const shot = forecast?.odds.find(({ test }) => typeof test.target === 'number')?.test.target;
    const target = aim?.target ?? (planner.selection.includes(unit.id) ? shot : undefined);
    return {
      unit,
      forecast: deploying ? undefined : forecast,
      waypoints: deploying ? [] : waypointsOf(steps),
      goal: planner.goalOf(unit),
      size: destinationOf(forecast)?.size ?? unit.size,
      target:
        typeof target === 'number' && !deploying
          ? { unit: target, charged: !!aim && isAssault(aim) }
          : undefined,
      selected: planner.selection.includes(unit.id),
      allied: !planner.own(unit.id),
      time: forecast && unit === planner.units[0] ? timeTaken(forecast) : undefined,
      fault: planner.objectionTo(unit.id) ? 'objection' : forecast?.bar ? 'bar' : undefined,
    };
  });
}

export function handlesOf(planner: Planner, camera: Camera, scene: Scene): Handle[] {
  const goal = planner.goal();
  const stands = planner.units.every((unit) => scene.pieces.some(({ id }) => id === unit.id));
  if (!goal || !stands || !planner.canOrder || planner.tool || planner.quarry) return [];
  const from = camera.toScreen(goal.at);
  const at = (right: number, ahead: number) =>
    camera.toScreen(offset(goal, right / camera.scale, ahead / camera.scale));
  const can = (...aims: string[]) =>
    planner.choices.some((choice) => aims.includes(choice.aim.at) && !planner.barTo(choice));
  const goes = planner.units.some((unit) => waypointsOf(planner.stepsOf(unit)).length > 0);
  const handles: Handle[] = [];
  if (can('facing', 'pose')) handles.push({ kind: 'turn', at: at(0, 38), from });
  if (goes && can('point')) handles.push({ kind: 'extend', at: at(34, 26), from });
  return handles;
}
