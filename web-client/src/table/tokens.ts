/** Wooden markers, and the badges that tell a unit's state. */
import type { Side, Status } from '../generated';
import { radians, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import {
  aside,
  circle,
  COAT,
  CREAM,
  fill,
  INK,
  SANS,
  SERIF,
  stroke,
  trace,
  type Pen,
} from '../map/pen';
import { flankOf } from './blocks';
import { around, type Patch } from './room';
import { centre, type Piece } from './scene';

/** A unit wears only the first that applies. */
const BADGES: [Status, string][] = [
  ['fleeing', '!!'],
  ['repulsed', '«'],
  ['wavering', '!'],
  ['silenced', '–'],
  ['no-ammunition', '–'],
];

/** Round for blue and eight-sided for red. */
export function disc(pen: Pen, side: Side, [x, y]: Point, radius: number) {
  if (side === 'blue') return circle(pen, [x, y], radius);
  const corner = (index: number): Point => [
    x + radius * 1.07 * Math.cos(radians(45 * index + 22.5)),
    y + radius * 1.07 * Math.sin(radians(45 * index + 22.5)),
  ];
  trace(pen, [0, 1, 2, 3, 4, 5, 6, 7].map(corner), true);
}

export const tokenRadius = ({ scale }: Camera) => Math.min(30, Math.max(8, scale * 2.5));

export function drawToken(pen: Pen, side: Side, [x, y]: Point, radius: number, text: string) {
  disc(pen, side, [x + radius * 0.12, y + radius * 0.3], radius * 1.04);
  fill(pen, `${INK}40`);
  disc(pen, side, [x, y + radius * 0.17], radius);
  fill(pen, '#7b5226');
  stroke(pen, '#45290f', 1);
  disc(pen, side, [x, y], radius);
  fill(pen, '#dcb273');
  stroke(pen, '#5c3a17', 1);
  aside(pen, () => {
    pen.clip();
    for (let ring = 1; ring < 8; ring++) {
      circle(pen, [x - radius * 1.5, y + radius * 0.8], radius * (0.5 + ring * 0.31));
      stroke(pen, '#96652c55', radius / 14);
    }
  });
  disc(pen, side, [x, y], radius * 0.76);
  stroke(pen, COAT[side], radius / 6);
  pen.font = `700 ${radius * (text.length > 1 ? 0.95 : 1.15)}px ${SERIF}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = '#33200c';
  pen.fillText(text, x, y + radius * 0.06);
}

export function drawBadge(pen: Pen, at: Point, text: string, colour: string) {
  circle(pen, at, 7.5);
  fill(pen, colour);
  stroke(pen, CREAM, 1.5);
  pen.font = `600 12px ${SANS}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = CREAM;
  pen.fillText(text, at[0], at[1] + 0.5);
}

/** What lies on a unit or beside it: its marker and its state. Returns the room that they take. */
export function drawTags(pen: Pen, camera: Camera, piece: Piece): Patch[] {
  const taken: Patch[] = [];
  if (piece.arm === 'dummy' || piece.unseen) {
    const isDummy = piece.arm === 'dummy';
    const radius = tokenRadius(camera) * (isDummy ? 0.8 : 0.62);
    const at = isDummy ? camera.toScreen(centre(piece)) : flankOf(camera, piece, -1, radius);
    drawToken(pen, piece.side, at, radius, String(piece.unseen?.marker ?? '?'));
    taken.push(around(at, radius));
  }
  const badge = BADGES.find(([status]) => piece.statuses.includes(status));
  if (badge) {
    const at = flankOf(camera, piece, 1, 4);
    drawBadge(pen, at, badge[1], INK);
    taken.push(around(at, 8));
  }
  return taken;
}
