/** Overlays on the ground: dead ground, arcs and zones of fire, and the reach of a charge. */
import type { DeadGround } from '../generated';
import { bounds, radians, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import {
  ALARM,
  aside,
  circle,
  CREAM,
  fill,
  INK,
  letter,
  SANS,
  stroke,
  trace,
  type Pen,
} from '../map/pen';
import { atPose, outlineBlock } from './blocks';
import type { Reach, Zone } from './overlays';

export const FIRE = '#9a4a12';

/** Shades the path that the pen holds, which lies within these points. */
function hatch(pen: Pen, within: Point[], shade: string) {
  const [[left, top], [right, bottom]] = bounds(within);
  aside(pen, () => {
    fill(pen, `${INK}${shade}`);
    pen.clip();
    pen.beginPath();
    for (let x = left - (bottom - top); x < right; x += 6) {
      pen.moveTo(x, bottom);
      pen.lineTo(x + bottom - top, top);
    }
    stroke(pen, `${INK}50`, 1);
  });
}

function drawDeadGround(pen: Pen, camera: Camera, { from, cell, rows }: DeadGround) {
  const corner = (column: number, row: number) => camera.toScreen([column * cell, row * cell]);
  pen.beginPath();
  rows.forEach((runs, row) => {
    for (const [first, end] of runs) {
      const [[left, top], [right, bottom]] = bounds([corner(first, row), corner(end, row + 1)]);
      pen.rect(left, top, right - left, bottom - top);
    }
  });
  hatch(pen, [[0, 0], camera.screen], '40');
  const [x, y] = camera.toScreen(from);
  pen.beginPath();
  pen.moveTo(x - 12, y);
  pen.quadraticCurveTo(x, y - 14, x + 12, y);
  pen.quadraticCurveTo(x, y + 14, x - 12, y);
  fill(pen, CREAM);
  stroke(pen, INK, 1.5);
  circle(pen, [x, y], 3.5);
  fill(pen, INK);
}

/** Of one among many, only the outer edges are drawn. */
function drawZone(pen: Pen, camera: Camera, { pose, size, fire, masked, ring, outline }: Zone) {
  for (const corners of masked.map((strip) => strip.map(camera.toScreen))) {
    trace(pen, corners, true);
    stroke(pen, `${INK}70`, 1);
    hatch(pen, corners, '18');
  }
  const { scale } = camera;
  const half = (size.width * scale) / 2;
  atPose(pen, camera, pose, () => {
    fire.forEach(({ spread, zones }, weapon) =>
      aside(pen, () => {
        const far = (zones.at(-1) ?? 0) * scale;
        const out = half + far * Math.tan(radians(Math.min(spread, 89)));
        const arc: Point[] = [
          [-half, 0],
          [-out, -far],
          [out, -far],
          [half, 0],
        ];
        trace(pen, arc, true);
        pen.clip();
        zones.forEach((zone, index) => {
          if (outline && index < zones.length - 1) return;
          circle(pen, [0, 0], zone * scale);
          fill(pen, `${FIRE}${weapon ? '02' : '07'}`);
          stroke(pen, `${FIRE}70`, 1, weapon ? [2, 4] : []);
          if (outline || weapon > 0 || zone * scale < 22 * (index + 1)) return;
          aside(pen, () => {
            pen.translate(-12, 8 - zone * scale);
            pen.rotate(-radians(camera.heading(pose.facing)));
            letter(pen, String(index + 1), [0, 0], `600 10px ${SANS}`, FIRE);
          });
        });
      }),
    );
    if (!ring) return;
    // Reach is a gap between footprints, so the ring follows the block's outline.
    outlineBlock(pen, [2 * half, size.depth * scale], ring.radius * scale);
    if (outline) fill(pen, `${ALARM}12`);
    stroke(pen, ring.charge ? `${ALARM}90` : `${INK}80`, 1.3, [7, 5]);
  });
}

export function drawReach(pen: Pen, camera: Camera, { zones, dead }: Reach) {
  for (const zone of zones) drawZone(pen, camera, zone);
  if (dead) drawDeadGround(pen, camera, dead);
}
