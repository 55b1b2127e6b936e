/** Measurements drawn on the table. */
import type { Scenario, Trace } from '../generated';
import { add, between, offset, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import { ALARM, circle, CREAM, fill, INK, letter, SANS, stroke, trace, type Pen } from '../map/pen';
import { atPose, blockSize, outlineBlock } from '../table/blocks';
import { drawReach } from '../table/zones';

const CLEAR = '#1c7a3a';

/** What must be on the screen for a trace to make sense. */
export function pointsOf(it: Trace): Point[] {
  if ('from' in it) return [it.from, it.to];
  if ('points' in it) return it.points;
  if (!('pose' in it)) return [];
  return [-0.5, 0.5].map((side) => offset(it.pose, side * it.size.width, 0));
}

/** With a pale edge, so that it shows on any ground. */
function line(pen: Pen, points: Point[], colour: string, width: number, dash?: number[]) {
  trace(pen, points);
  stroke(pen, `${CREAM}c0`, width + 2.5);
  stroke(pen, colour, width, dash);
}

function cross(pen: Pen, at: Point) {
  for (const lean of [4, -4]) line(pen, [add(at, [-4, lean]), add(at, [4, -lean])], ALARM, 2);
}

export function drawTraces(
  pen: Pen,
  camera: Camera,
  { terrain }: Scenario,
  traces: Trace[],
  length: (centimetres: number) => string,
) {
  const { toScreen } = camera;
  const labels: [string, Point][] = [];
  pen.lineJoin = pen.lineCap = 'round';
  for (const it of traces) {
    if (it.trace === 'line') {
      line(pen, [it.from, it.cut ?? it.to].map(toScreen), it.cut ? ALARM : CLEAR, 1.3);
      if (!it.cut) continue;
      trace(pen, [it.cut, it.to].map(toScreen));
      stroke(pen, `${ALARM}90`, 1, [2, 5]);
      cross(pen, toScreen(it.cut));
    } else if (it.trace === 'gap') {
      const ends = [toScreen(it.from), toScreen(it.to)] as const;
      line(pen, [...ends], INK, 2);
      for (const end of ends) {
        circle(pen, end, 3);
        fill(pen, INK);
      }
      labels.push([length(it.length), add(between(...ends, 0.5), [0, -2])]);
    } else if (it.trace === 'way') {
      const points = it.points.map(toScreen);
      line(pen, points, INK, 1.6, [6, 4]);
      for (const point of points) {
        circle(pen, point, 2.5);
        fill(pen, INK);
      }
    } else if (it.trace === 'feature') {
      const shape = terrain[it.feature]?.shape;
      if (!shape) continue;
      trace(pen, ('area' in shape ? shape.area : shape.line).map(toScreen), 'area' in shape);
      if ('area' in shape) fill(pen, `${ALARM}1c`);
      stroke(pen, ALARM, 2);
    } else if (it.trace === 'block') {
      atPose(pen, camera, it.pose, () => {
        outlineBlock(pen, blockSize(camera, it.size), 3);
        stroke(pen, ALARM, 2.5);
      });
    } else if (it.trace === 'field') {
      drawReach(pen, camera, { zones: [{ ...it, fire: [it.field], masked: [] }] });
    } else {
      const ring = { radius: it.reach, charge: true };
      drawReach(pen, camera, { zones: [{ ...it, fire: [], masked: [], ring }] });
    }
  }
  pen.font = `600 14px ${SANS}`;
  for (const [text, [x, y]] of labels) {
    const half = pen.measureText(text).width / 2 + 6;
    pen.beginPath();
    pen.roundRect(x + 8, y - 10, 2 * half, 21, 4);
    fill(pen, CREAM);
    stroke(pen, INK, 1);
    letter(pen, text, [x + 8 + half, y + 1], pen.font, INK);
  }
}
