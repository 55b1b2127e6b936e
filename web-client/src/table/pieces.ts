/** Units and generals, in as much detail as the scale allows. */
import type { Side } from '../generated';
import { offset, radians, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import {
  aside,
  circle,
  COAT,
  CREAM,
  FIELD,
  fill,
  GOLD,
  INK,
  stroke,
  trace,
  type Pen,
} from '../map/pen';
import { arrowhead, atPose, blockSize, FIGURES_FROM, generalRadius, outlineBlock } from './blocks';
import { footman, gun, rider } from './figures';
import { centre, type Piece } from './scene';
import { drawBlock, stripe, SYMBOL } from './symbols';
import { disc, drawBadge } from './tokens';

const STAR = '#f7dc8c';
const TURF: Record<Side, string> = { blue: '#93a37a', red: '#d3d5a0' };

/** The houses show through, with a bar on each side that is manned. */
function garrison(pen: Pen, { side, shares = [1, 1, 1, 1] }: Piece, [width, depth]: Point) {
  outlineBlock(pen, [width, depth]);
  fill(pen, `${COAT[side]}28`);
  stroke(pen, COAT[side], 1.2, [3, 3]);
  shares?.forEach((figures, wall) =>
    aside(pen, () => {
      const [length, across] = wall % 2 ? [depth, width] : [width, depth];
      const manned = Math.max(6, (length - 10) * Math.sqrt(figures / Math.max(1, ...shares)));
      pen.translate(0, depth / 2);
      pen.rotate((wall * Math.PI) / 2);
      pen.beginPath();
      if (figures > 0) pen.rect(-manned / 2, -across / 2, manned, 5);
      fill(pen, FIELD[side]);
      stroke(pen, INK, 1);
    }),
  );
}

function drawShares(pen: Pen, camera: Camera, piece: Piece) {
  if (Math.min(...blockSize(camera, piece.size)) < 56) return;
  piece.shares?.forEach((figures, wall) => {
    const out = (wall % 2 ? piece.size.width : piece.size.depth) / 2 - 13 / camera.scale;
    const at = offset({ at: centre(piece), facing: piece.pose.facing + 90 * wall }, 0, out);
    drawBadge(pen, camera.toScreen(at), String(figures), COAT[piece.side]);
  });
}

/** Where each figure stands: in ranks, or round the sides of a square facing outward. */
function slots({ figures, files, size, formation }: Piece): [number, number, number][] {
  const across = Math.max(1, files);
  const ranks = Math.ceil(figures / across);
  return Array.from({ length: figures }, (_, figure) => {
    const [file, rank] = [figure % across, Math.floor(figure / across)];
    const x = ((file + 0.5) / across - 0.5) * size.width;
    if (formation !== 'square') return [x, ((rank + 0.5) / ranks) * size.depth, 0];
    const [angle, out] = [(rank * Math.PI) / 2, size.depth / 2 - 0.6];
    const along = x * 0.72;
    return [
      along * Math.cos(angle) + out * Math.sin(angle),
      size.depth / 2 + along * Math.sin(angle) - out * Math.cos(angle),
      angle,
    ];
  });
}

/** The edge of a base: solid for blue, and chequered for red. */
function rim(pen: Pen, side: Side) {
  stroke(pen, COAT[side], 4);
  if (side === 'red') stroke(pen, CREAM, 2, [4, 8]);
}

function miniatures(pen: Pen, piece: Piece, size: Point, scale: number) {
  const coat = COAT[piece.side];
  outlineBlock(pen, size);
  const fleeing = piece.statuses.includes('fleeing');
  stroke(pen, `${INK}40`, 7);
  fill(pen, fleeing ? CREAM : `${TURF[piece.side]}${piece.formation === 'open' ? '80' : ''}`);
  rim(pen, piece.side);
  if (piece.statuses.includes('wavering') && !fleeing) stripe(pen, size, `${INK}50`, 12);
  const stray = piece.statuses.includes('disordered') ? 0.45 : 0.04;
  aside(pen, () => {
    pen.scale(scale, scale);
    if (piece.arm === 'guns') {
      pen.translate(0, Math.min(3, piece.size.depth / 2));
      if (piece.formation === 'limbered') pen.rotate(Math.PI);
      return gun(pen, coat, piece.figures);
    }
    slots(piece).forEach(([x, y, angle], number) =>
      aside(pen, () => {
        pen.translate(x, y + Math.sin(number * 5) * stray * 0.5);
        pen.rotate(angle + Math.sin(number * 11) * stray);
        if (piece.arm === 'horse') rider(pen, coat, number + piece.id);
        else footman(pen, coat);
      }),
    );
  });
}

/** The ground that a unit's men hold. */
function footing(pen: Pen, { side, formation }: Piece, size: Point) {
  outlineBlock(pen, size);
  fill(pen, `${COAT[side]}14`);
  stroke(pen, `${COAT[side]}70`, 1, formation === 'formed' ? [] : [3, 4]);
  arrowhead(pen, 7);
  fill(pen, `${COAT[side]}c0`);
}

function general(pen: Pen, side: Side, [x, y]: Point, radius: number) {
  disc(pen, side, [x, y], radius);
  stroke(pen, `${INK}40`, 4);
  fill(pen, FIELD[side]);
  stroke(pen, INK, 1);
  const star = Array.from({ length: 10 }, (_, point): Point => {
    const reach = radius * (point % 2 ? 0.32 : 0.76);
    return [x + reach * Math.sin(radians(36 * point)), y - reach * Math.cos(radians(36 * point))];
  });
  trace(pen, star, true);
  fill(pen, side === 'blue' ? STAR : SYMBOL.red);
}

/** From where a general is shown to where he stands, if that is elsewhere. */
export function drawThread(pen: Pen, camera: Camera, piece: Piece) {
  if (!piece.spot) return;
  const place = camera.toScreen(centre(piece));
  trace(pen, [camera.toScreen(piece.spot), place]);
  stroke(pen, INK, 1.2);
  circle(pen, place, 2);
  fill(pen, STAR);
  stroke(pen, INK, 1);
}

/** Zoomed in, he is a rider on a base. */
function drawGeneral(pen: Pen, camera: Camera, piece: Piece) {
  const [at, radius] = [camera.toScreen(piece.spot ?? centre(piece)), generalRadius(camera)];
  if (camera.scale < FIGURES_FROM) return general(pen, piece.side, at, radius);
  disc(pen, piece.side, at, radius);
  stroke(pen, GOLD, 9);
  fill(pen, TURF[piece.side]);
  rim(pen, piece.side);
  aside(pen, () => {
    pen.translate(...at);
    pen.rotate(radians(camera.heading(piece.pose.facing)));
    pen.scale(camera.scale * 0.85, camera.scale * 0.85);
    rider(pen, COAT[piece.side], 1);
  });
}

/** A unit that is shown man by man has only its footing here. */
export function drawPiece(pen: Pen, camera: Camera, piece: Piece, byMan: boolean) {
  if (piece.arm === 'general') return drawGeneral(pen, camera, piece);
  const size = blockSize(camera, piece.size);
  atPose(pen, camera, piece.pose, () => {
    if (piece.arm === 'dummy') {
      outlineBlock(pen, size);
      fill(pen, `${CREAM}80`);
      return stroke(pen, COAT[piece.side], 1.3, [4, 3]);
    }
    if (byMan) return footing(pen, piece, size);
    if (piece.formation === 'garrison') garrison(pen, piece, size);
    else if (camera.scale >= FIGURES_FROM) miniatures(pen, piece, size, camera.scale);
    else drawBlock(pen, piece, size);
    if (piece.formation !== 'open' && piece.formation !== 'garrison') {
      pen.fillStyle = INK;
      pen.fillRect(-size[0] / 2 - 0.5, -1, size[0] + 1, 2.2);
    }
    arrowhead(pen, Math.min(6 + camera.scale * 0.2, 2 + camera.scale * 0.7));
    fill(pen, INK);
  });
  drawShares(pen, camera, piece);
}
