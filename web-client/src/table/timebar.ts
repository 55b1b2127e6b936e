/** How much of the cycle an order uses: a bar and its words, on clear ground beside the ghost. */
import { endOf } from '../battle/frames';
import { TICKS } from '../battle/timeline';
import type { Camera } from '../map/camera';
import { COAT, CREAM, fill, INK, SANS, stroke } from '../map/pen';
import { patchAt } from './blocks';
import type { Label } from './lettering';
import { beside } from './names';
import type { Plan } from './plans';
import type { Patch } from './room';

/** Where a plan leaves its unit when this cycle ends. */
export function ghostOf(camera: Camera, { forecast }: Plan): Patch | undefined {
  const end = endOf(forecast?.path);
  return end && patchAt(camera, end, end.size);
}

export function timeLabel(camera: Camera, plan: Plan): Label | [] {
  const { unit, time, forecast } = plan;
  const ghost = ghostOf(camera, plan);
  if (!time || !forecast?.busy || !ghost) return [];
  return {
    key: `time ${unit.id}`,
    text: time,
    size: 26,
    font: `600 11px ${SANS}`,
    colour: INK,
    insists: true,
    places: (half) => [2, 16, 44].flatMap((gap) => beside(ghost, half, gap, 1)),
    under(pen, { at: [middle, level] }) {
      const [x, y] = [middle - 24, level - 14];
      pen.beginPath();
      pen.roundRect(x, y, 48, 7, 2);
      fill(pen, CREAM);
      stroke(pen, INK, 1);
      pen.fillStyle = COAT[unit.side];
      pen.fillRect(x + 1, y + 1, (46 * forecast.busy) / TICKS, 5);
      pen.fillStyle = `${CREAM}c0`;
      for (const quarter of [12, 24, 36]) pen.fillRect(x + quarter - 0.5, y + 1, 1, 5);
    },
  };
}
