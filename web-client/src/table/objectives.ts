/** The objectives: their rings under the troops, and their flags and points above. */
import type { Side } from '../generated';
import { add, times, turned, type Point } from '../geometry';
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

/** In pixels: how far from an objective's middle its flag may be planted, to be clear of troops. */
const STEPS: Point[] = [
  [0, 0],
  ...[16, 30, 44].flatMap((away) =>
    [0, 180, 90, 270, 45, 225, 135, 315].map((way) => turned([away, 0], way)),
  ),
];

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
function flag(pen: Pen, holder?: Side | null) {
  const fly: Point[] = [
    [17, holder ? -24 : -18],
    [holder === 'red' ? 11 : 17, -18],
    [17, holder ? -12 : -18],
  ];
  trace(pen, [[0, 0], [0, -24], ...fly, [0, -12]]);
  fill(pen, holder ? FIELD[holder] : CREAM);
  stroke(pen, INK, 1.2);
  circle(pen, [0, 0], 2.5);
  fill(pen, INK);
}

/** Returns the labels of their points. */
export function drawFlags(pen: Pen, camera: Camera, picture: Picture, room: Room): Label[] {
  const size = Math.min(1, camera.roominess / 4);
  return picture.scenario.objectives.flatMap((objective, index) => {
    if (!camera.shows(objective.at, objective.radius)) return [];
    const [holder, middle] = [picture.scene.holders[index], camera.toScreen(objective.at)];
    const roomAt = (foot: Point): Patch => ({
      at: add(foot, times([7, -11], size)),
      half: times([10, 14], size),
    });
    const feet = STEPS.map((step) => add(middle, times(step, size)));
    const foot = feet.find((it) => !room.isTaken(roomAt(it))) ?? middle;
    aside(pen, () => {
      pen.translate(...foot);
      pen.scale(size, size);
      flag(pen, holder);
    });
    const whole = roomAt(foot);
    room.take(whole);
    if (!picture.captions) return [];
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
