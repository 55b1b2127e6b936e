/** What only the player's own staff knows: where troops will come in, and where couriers ride. */
import type { Scenario, Side } from '../generated';
import { add, bearing, clamp, distance, times, turned, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import { aside, COAT, CREAM, fill, SANS, stroke, trace, type Pen } from '../map/pen';
import type { Planner } from '../orders/planner.svelte';
import { drawArrow } from './effects';
import type { Label } from './lettering';
import { beside, INKS } from './names';
import { around } from './room';

export interface Dispatches {
  side: Side;
  entries: { at: Point; facing: number; unit: number; cycle: number }[];
  couriers: { at: Point; to: Point }[];
}

/** The nearest point on the table's edge, facing in. */
export function edgeNear({ table: { width, depth } }: Pick<Scenario, 'table'>, point: Point) {
  const [x, y] = [clamp(point[0], 0, width), clamp(point[1], 0, depth)];
  const edges: { at: Point; facing: number }[] = [
    { at: [x, 0], facing: 0 },
    { at: [0, y], facing: 90 },
    { at: [x, depth], facing: 180 },
    { at: [width, y], facing: 270 },
  ];
  return edges.reduce((a, b) => (distance(b.at, [x, y]) < distance(a.at, [x, y]) ? b : a));
}

export function dispatchesOf(scenario: Scenario, planner: Planner): Dispatches {
  const { own } = planner.view;
  const entries = own.flatMap((unit) => {
    const note = planner.stepsOf(unit).find((step) => 'cycle' in step);
    const start = scenario.muster[unit.id]?.start;
    const due = unit.flanking ?? (start?.how === 'arrives' ? start : undefined);
    if (note) return { ...edgeNear(scenario, note.to), unit: unit.id, cycle: note.cycle };
    if (!due || unit.place !== 'waiting' || unit.flanking?.place) return [];
    return { ...unit.pose, unit: unit.id, cycle: due.cycle };
  });
  const couriers = own.flatMap(({ command, pose }) =>
    command?.courier ? { at: command.courier.at, to: pose.at } : [],
  );
  return { side: own[0]?.side ?? 'blue', entries, couriers };
}

/** Troops that come in together share one arrow. */
const TOGETHER = 25;

type Caption = (unit: number, cycle: number) => string;

/** Returns the entries' captions. */
export function drawDispatches(
  pen: Pen,
  camera: Camera,
  dispatches: Dispatches,
  caption?: Caption,
) {
  const colour = COAT[dispatches.side];
  const labels: Label[] = [];
  const firstAt = (at: Point) =>
    dispatches.entries
      .toSorted((a, b) => a.cycle - b.cycle)
      .find((it) => distance(it.at, at) < TOGETHER);
  for (const entry of dispatches.entries.filter((it) => firstAt(it.at) === it)) {
    const [from, along] = [
      camera.toScreen(entry.at),
      turned([0, -1], -camera.heading(entry.facing)),
    ];
    const tip = add(from, times(along, 32));
    drawArrow(pen, [from, tip], `${colour}90`, 6);
    if (!caption || camera.scale < 2.5) continue;
    labels.push({
      key: `entry ${entry.unit}`,
      text: caption(entry.unit, entry.cycle),
      size: 11,
      font: `600 11px ${SANS}`,
      colour: INKS[dispatches.side],
      places: (half) => beside(around(add(from, times(along, 20)), 12), half, 2, 1),
    });
  }
  for (const { at, to } of dispatches.couriers) {
    drawArrow(pen, [at, to].map(camera.toScreen), colour, 1, [2, 4]);
    aside(pen, () => {
      pen.translate(
        ...add(camera.toScreen(at), times(turned([0, -1], -camera.heading(bearing(at, to))), 8)),
      );
      pen.beginPath();
      pen.rect(-7, -5, 14, 10);
      fill(pen, CREAM);
      stroke(pen, colour, 1.3);
      trace(pen, [
        [-7, -5],
        [0, 1],
        [7, -5],
      ]);
      stroke(pen, colour, 1);
    });
  }
  return labels;
}
