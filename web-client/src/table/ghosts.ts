/** Orders on the table: paths, ghosts and the handles that change them. */
import { destinationOf, endOf, frameOf, type Frame } from '../battle/frames';
import type { Keyframe, Pose, Size } from '../generated';
import { distance, turnBetween } from '../geometry';
import type { Camera } from '../map/camera';
import { ALARM, aside, circle, COAT, CREAM, fill, INK, stroke, trace, type Pen } from '../map/pen';
import { arrowhead, atPose, blockSize, outlineBlock } from './blocks';
import { drawArrow } from './effects';
import type { Handle, Plan } from './plans';
import { centre, type Piece } from './scene';
import { FIRE } from './zones';

function ghost(pen: Pen, camera: Camera, pose: Pose, size: Size, colour: string, firm: boolean) {
  atPose(pen, camera, pose, () => {
    outlineBlock(pen, blockSize(camera, size));
    fill(pen, firm ? `${colour}58` : `${CREAM}70`);
    stroke(pen, colour, 1.2, firm ? [] : [4, 3]);
    arrowhead(pen, 4.5);
    fill(pen, colour);
  });
}

const differs = (frame: Frame, { pose, formation }: Plan['unit']) =>
  distance(frame.at, pose.at) > 0.2 ||
  Math.abs(turnBetween(frame.facing, pose.facing)) > 1 ||
  frame.formation !== formation;

function drawCourse(pen: Pen, camera: Camera, { unit, forecast, selected }: Plan) {
  if (!forecast) return;
  const colour = COAT[unit.side];
  const line = (path: Keyframe[]) => path.map((row) => camera.toScreen(frameOf(row).at));
  const [end, last] = [endOf(forecast.path), endOf(forecast.later.flat())];
  trace(pen, line([...forecast.path.slice(-1), ...forecast.later.flat()]));
  stroke(pen, colour, 1.4, [2, 5]);
  for (const stop of line(forecast.later.slice(0, -1).flatMap((cycle) => cycle.slice(-1)))) {
    circle(pen, stop, 3);
    fill(pen, CREAM);
    stroke(pen, colour, 1.4);
  }
  if (last) ghost(pen, camera, last, last.size, colour, false);
  if (!end || !differs(end, unit)) return;
  trace(pen, line(forecast.path));
  stroke(pen, colour, selected ? 2.4 : 1.8);
  ghost(pen, camera, end, end.size, colour, true);
}

export function drawPlan(pen: Pen, camera: Camera, plan: Plan, pieces: Piece[]) {
  const { unit, forecast, waypoints, goal, target, fault } = plan;
  aside(pen, () => {
    pen.globalAlpha = plan.selected ? 1 : plan.allied ? 0.42 : 0.72;
    drawCourse(pen, camera, plan);
    const end = destinationOf(forecast) ?? unit.pose;
    const colour = fault ? ALARM : COAT[unit.side];
    if (waypoints.length > 0 && distance(end.at, goal.at) > 1) {
      // The unit will not get there, or the server has not answered yet.
      trace(pen, [end.at, goal.at].map(camera.toScreen));
      if (fault) stroke(pen, colour, 1, [1, 4]);
      ghost(pen, camera, goal, plan.size, colour, false);
    }
    for (const waypoint of waypoints.slice(0, -1)) {
      circle(pen, camera.toScreen(waypoint), 3.5);
      fill(pen, colour);
    }
    const mark = pieces.find(({ id }) => id === target?.unit);
    if (!mark || !target) return;
    const from = target.charged ? unit.pose : (endOf(forecast?.path) ?? unit.pose);
    const line = [from.at, centre(mark)].map(camera.toScreen);
    if (target.charged) drawArrow(pen, line, `${colour}c0`, 5);
    else drawArrow(pen, line, mark.side === unit.side ? colour : FIRE, 1.8, [6, 4]);
  });
}

export function drawHandle(pen: Pen, { kind, at, from }: Handle) {
  const [x, y] = at;
  if (kind === 'turn') {
    trace(pen, [from, at]);
    stroke(pen, `${INK}a0`, 1);
  }
  circle(pen, at, 10);
  stroke(pen, `${INK}30`, 5);
  fill(pen, CREAM);
  stroke(pen, INK, 1.2);
  pen.beginPath();
  if (kind === 'turn') {
    pen.arc(x, y, 4.8, 0.4, 5.4);
    pen.moveTo(x + 0.4, y - 2.6);
    pen.lineTo(x + 4, y - 2.8);
    pen.lineTo(x + 4.2, y - 6.2);
  } else {
    pen.rect(x - 4.5, y, 9, 0);
    pen.rect(x, y - 4.5, 0, 9);
  }
  stroke(pen, INK, 1.5);
}
