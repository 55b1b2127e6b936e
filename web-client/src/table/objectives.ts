/** The objectives: their rings under the troops, and their flags and points above. */
import type { Side } from '../generated';
import { add, times, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import {
  aside,
  circle,
  COAT,
  CREAM,
  FIELD,
  fill,
  INK,
  SEPIA,
  SERIF,
  stroke,
  trace,
  type Pen,
} from '../map/pen';
import type { Picture } from './draw';
import type { Label } from './lettering';
import { beside, GROUND, INKS } from './names';
import type { Patch, Room } from './room';

/** In pixels. A pole grows until its flag is clear of the troops who stand there. */
const POLES = [24, 36, 48];

export function drawRings(pen: Pen, camera: Camera, { scenario, scene }: Picture) {
  scenario.objectives.forEach(({ at, radius }, index) => {
    if (!camera.shows(at, radius)) return;
    const holder = scene.holders[index];
    const colour = holder ? COAT[holder] : SEPIA;
    circle(pen, camera.toScreen(at), radius * camera.scale);
    // From close by the tint would be the colour of all the ground.
    if (radius * camera.scale < Math.min(...camera.screen) / 4) fill(pen, `${colour}10`);
    stroke(pen, `${colour}a0`, 1.4, [0.5, 4.5]);
  });
}

/** Blue's flag is square, red's swallow-tailed, and nobody's a pennant. */
function flag(pen: Pen, holder: Side | null | undefined, pole: number) {
  const fly: Point[] = [
    [17, holder ? -pole : 6 - pole],
    [holder === 'red' ? 11 : 17, 6 - pole],
    [17, holder ? 12 - pole : 6 - pole],
  ];
  trace(pen, [[0, 0], [0, -pole], ...fly, [0, 12 - pole]]);
  fill(pen, holder ? FIELD[holder] : CREAM);
  stroke(pen, INK, 1.2);
  circle(pen, [0, 0], 2.5);
  fill(pen, INK);
}

/** Returns the labels of their points. */
export function drawFlags(pen: Pen, camera: Camera, picture: Picture, room: Room): Label[] {
  const size = Math.min(1, camera.roominess / 4);
  return picture.scenario.objectives.flatMap((objective, index) => {
    const [holder, at] = [picture.scene.holders[index], camera.toScreen(objective.at)];
    const patch = (middle: Point, half: Point): Patch => ({
      at: add(at, times(middle, size)),
      half: times(half, size),
    });
    const pole = POLES.find((it) => room.isFree(patch([8, 6 - it], [9, 6]))) ?? 24;
    aside(pen, () => {
      pen.translate(...at);
      pen.scale(size, size);
      flag(pen, holder, pole);
    });
    const whole = patch([7, 1 - pole / 2], [10, pole / 2 + 2]);
    room.take(whole);
    if (!picture.captions || !camera.shows(objective.at)) return [];
    return {
      key: `objective ${index}`,
      text: picture.captions.objective(index),
      size: 12,
      font: `700 12px ${SERIF}`,
      colour: holder ? INKS[holder] : GROUND,
      places: (half: Point) => beside(whole, half, 2, 1),
    };
  });
}
