/** A scenario's map, small and north up. It brings the table's drawing, so it is loaded late. */
import type { Scenario, View } from '../generated';
import type { Point } from '../geometry';
import { freshPen } from '../map/backdrop';
import { Camera, MARGIN, Sheet } from '../map/camera';
import { paintMap } from '../map/map';
import { drawTable } from '../table/draw';
import { sceneOf } from '../table/scene';

/** With a view, its units; without one, where each army deploys. */
export function paint(canvas: HTMLCanvasElement, screen: Point, scenario: Scenario, view?: View) {
  const pen = freshPen(canvas, screen);
  if (!pen) return;
  const { table, terrain, objectives } = scenario;
  const sheet = new Sheet(table, 'south');
  const fit = (axis: 0 | 1) => screen[axis] / (2 * sheet.half[axis] + MARGIN);
  const camera = new Camera(sheet, screen, Math.min(fit(0), fit(1)));
  const holders = objectives.map(({ held }) => held ?? null);
  const empty = { pieces: [], markers: [], effects: [], pairings: [], fallen: [], holders };
  paintMap(pen, camera, terrain);
  const scene = view ? sceneOf(scenario, { ...view, own: [] }) : empty;
  drawTable(pen, camera, { scenario, scene, deploying: !view });
}
