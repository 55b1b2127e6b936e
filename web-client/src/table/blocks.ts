/** The room that pieces take on the screen, in pixels so that they stay legible at any scale. */
import type { Pose, Size } from '../generated';
import { add, radians, turned, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import { aside, type Pen } from '../map/pen';
import { around, type Patch } from './room';
import { centre, type Piece } from './scene';
import { GENERAL_BASE } from './generals';

/** A thinner block is drawn deeper, to the rear, so that its front stays true. */
const THINNEST = 10;
/** From this many pixels to the centimetre, units show their figures. */
export const FIGURES_FROM = 13;

export function blockSize({ scale }: Camera, { width, depth }: Size): Point {
  const least = Math.min(THINNEST, scale * 3);
  return [Math.max(width * scale, least), Math.max(depth * scale, least)];
}

export const generalRadius = ({ scale }: Camera) =>
  scale >= FIGURES_FROM ? GENERAL_BASE * scale : Math.max(5.5, Math.min(11, scale * 1.7));

/** Draws with the origin at the middle of a unit's front, and its rear towards positive y. */
export function atPose(pen: Pen, camera: Camera, pose: Pose, draw: () => void) {
  aside(pen, () => {
    pen.translate(...camera.toScreen(pose.at));
    pen.rotate(radians(camera.heading(pose.facing)));
    draw();
  });
}

export function outlineBlock(pen: Pen, [width, depth]: Point, beyond = 0) {
  pen.beginPath();
  pen.roundRect(-width / 2 - beyond, -beyond, width + 2 * beyond, depth + 2 * beyond, beyond);
}

export function arrowhead(pen: Pen, half: number) {
  pen.beginPath();
  pen.moveTo(-half, 0);
  pen.lineTo(0, -half * 1.1);
  pen.lineTo(half, 0);
  pen.closePath();
}

/** A point beside a block's left (-1) or right (1) flank, on the screen. */
export function flankOf(camera: Camera, piece: Piece, side: number, beyond: number): Point {
  const [x, y] = camera.toScreen(centre(piece));
  const reach = side * (blockSize(camera, piece.size)[0] / 2 + beyond);
  const angle = radians(camera.heading(piece.pose.facing));
  return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
}

/** The room that a block takes on the screen, with the point on its front. */
export function patchAt(camera: Camera, pose: Pose, size: Size): Patch {
  const [width, depth] = blockSize(camera, size);
  const slant = camera.heading(pose.facing);
  const at = add(camera.toScreen(pose.at), turned([0, depth / 2 - 2], -slant));
  return { at, half: [width / 2, depth / 2 + 2], slant };
}

export const patchOf = (camera: Camera, piece: Piece): Patch =>
  piece.arm === 'general'
    ? around(camera.toScreen(piece.spot ?? centre(piece)), generalRadius(camera))
    : patchAt(camera, piece.pose, piece.size);
