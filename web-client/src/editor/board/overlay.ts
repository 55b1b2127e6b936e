/** What only the editor draws: outlines, handles, the shape in hand, and the faults' numbers. */
import { SIDES } from '../../armies';
import { add, distance, type Point } from '../../geometry';
import type { Camera } from '../../map/camera';
import { ALARM, circle, CREAM, fill, GOLD, INK, letter, SANS, SEPIA } from '../../map/pen';
import { stroke, trace, type Pen } from '../../map/pen';
import { drawDispatches, edgeNear } from '../../table/dispatches';
import { drawHandle } from '../../table/ghosts';
import { drawBadge } from '../../table/tokens';
import { t, words } from '../../words/language.svelte';
import type { Editor } from '../editor.svelte';
import { formOf, type Part } from '../parts';
import { gripsOf, type Grip } from './aim';
import { partOfRemark, placeOfRemark } from './marks';

export interface Overlay {
  /** The keyboard has the map, so its cross is shown. */
  crossed: boolean;
  box?: [Point, Point];
}

function drawOutline(pen: Pen, camera: Camera, editor: Editor, part: Part, colour: string) {
  if (part[0] === 'units') return;
  const [points, form] = [editor.pointsOf(part).map(camera.toScreen), formOf(editor.shown, part)];
  const radius = part[0] === 'objectives' ? editor.shown.objectives?.[part[1]]?.radius : undefined;
  if (form !== 'point') trace(pen, points, form === 'area');
  else if (points[0]) circle(pen, points[0], radius ? Math.abs(radius) * camera.scale : 12);
  if (form !== 'line') fill(pen, `${colour}18`);
  stroke(pen, `${INK}90`, 3.6);
  stroke(pen, colour, 2);
}

function drawGrip(pen: Pen, camera: Camera, editor: Editor, { kind, part, at: place }: Grip) {
  const [at, from] = [camera.toScreen(place), camera.toScreen(editor.pointsOf(part)[0] ?? place)];
  if (kind === 'turn') return drawHandle(pen, { kind, at, from });
  circle(pen, at, kind === 'gap' ? 3.5 : 5.5);
  fill(pen, kind === 'gap' ? GOLD : CREAM);
  stroke(pen, INK, 1.3);
}

function drawShapeInHand(pen: Pen, camera: Camera, { tool, corners, cursor }: Editor) {
  const last = corners.at(-1);
  if (!last) return;
  trace(pen, [...corners, cursor ?? last].map(camera.toScreen));
  if (tool?.form === 'area') fill(pen, `${GOLD}30`);
  stroke(pen, `${INK}90`, 3.6);
  stroke(pen, GOLD, 2);
  for (const corner of [corners[0] ?? last, last]) {
    circle(pen, camera.toScreen(corner), 5.5);
    fill(pen, CREAM);
    stroke(pen, INK, 1.3);
  }
  if (!cursor || distance(last, cursor) < 1) return;
  const length = t('table-length', { length: words().number(distance(last, cursor)) });
  letter(pen, length, add(camera.toScreen(cursor), [0, -16]), `600 13px ${SANS}`, INK);
}

function drawEntries(pen: Pen, camera: Camera, editor: Editor) {
  const { shown } = editor;
  for (const side of SIDES) {
    const march = shown[side]?.flank_march;
    const entries = shown.units.flatMap(({ at, arrives: cycle, ...it }, unit) =>
      it.side === side && cycle ? { at, facing: editor.facingOf(unit), unit, cycle } : [],
    );
    if (march) entries.push({ ...edgeNear(shown, march.at), at: march.at, unit: -1, cycle: 0 });
    drawDispatches(pen, camera, { side, entries, couriers: [] });
  }
}

function drawRemarks(pen: Pen, camera: Camera, editor: Editor) {
  const crowd = new Map<string, number>();
  editor.remarks.forEach((remark, index) => {
    const [part, place] = [partOfRemark(editor, remark), placeOfRemark(editor, remark)];
    if (part && !editor.isSelected(part)) drawOutline(pen, camera, editor, part, ALARM);
    if (!place) return;
    const [at, before] = [camera.toScreen(place), crowd.get(String(place)) ?? 0];
    crowd.set(String(place), before + 1);
    circle(pen, at, 13);
    stroke(pen, ALARM, 2);
    drawBadge(pen, add(at, [14 + 16 * before, -14]), String(index + 1), ALARM);
  });
}

export function drawOverlay(pen: Pen, camera: Camera, editor: Editor, { crossed, box }: Overlay) {
  const { shown, selection, cursor } = editor;
  if (shown.engine_ground) {
    trace(pen, shown.engine_ground.map(camera.toScreen), true);
    stroke(pen, SEPIA, 1.5, [2, 5]);
  }
  drawEntries(pen, camera, editor);
  for (const part of selection) drawOutline(pen, camera, editor, part, GOLD);
  drawRemarks(pen, camera, editor);
  for (const grip of gripsOf(editor)) drawGrip(pen, camera, editor, grip);
  drawShapeInHand(pen, camera, editor);
  if (box) {
    const [from, to] = [camera.toScreen(box[0]), camera.toScreen(box[1])];
    trace(pen, [from, [to[0], from[1]], to, [from[0], to[1]]], true);
    fill(pen, `${GOLD}28`);
    stroke(pen, INK, 1, [4, 3]);
  }
  if (!crossed || !cursor || selection.length > 0) return;
  const [x, y] = camera.toScreen(cursor);
  pen.beginPath();
  pen.rect(x - 11, y, 22, 0);
  pen.rect(x, y - 11, 0, 22);
  stroke(pen, CREAM, 4);
  stroke(pen, INK, 1.5);
}
