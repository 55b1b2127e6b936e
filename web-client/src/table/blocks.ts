/** Units and markers, in screen pixels so that they stay legible at any scale. */
import type { Pose, Side, Size, Status } from '../generated';
import { add, offset, turned, radians, type Point } from '../geometry';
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
  SANS,
  SERIF,
  stroke,
  trace,
  type Pen,
} from '../map/pen';
import { footman, gun, rider } from './figures';
import { around, type Patch } from './room';
import { centre, type Piece } from './scene';

/** A thinner block is drawn deeper, to the rear, so that its front stays true. */
const THINNEST = 10;
/** From this many pixels to the centimetre, units show their figures. */
const FIGURES_FROM = 13;
/** Blue carries light symbols and red dark ones, which tells them apart without colour. */
const SYMBOL: Record<Side, string> = { blue: CREAM, red: '#2a0d08' };
const STAR = '#f7dc8c';
const TURF: Record<Side, string> = { blue: '#93a37a', red: '#d3d5a0' };

export function blockSize({ scale }: Camera, { width, depth }: Size): Point {
  const least = Math.min(THINNEST, scale * 3);
  return [Math.max(width * scale, least), Math.max(depth * scale, least)];
}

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

function symbol(pen: Pen, piece: Piece, [width, depth]: Point, colour: string) {
  const down = Math.min(Math.max(depth - 3, 0) * (width < 16 ? 0.7 : 1), 14) / 2;
  const [across, middle] = [Math.min(width * 0.3, down * 1.8), depth / 2 + 0.5];
  pen.beginPath();
  if (piece.formation === 'limbered') {
    // Two horses, and the axle that they draw.
    for (const side of [-width / 6, width / 6]) {
      pen.moveTo(side, depth * 0.18);
      pen.lineTo(side, depth * 0.42);
    }
    pen.moveTo(-width / 4, depth * 0.72);
    pen.lineTo(width / 4, depth * 0.72);
    pen.moveTo(0, depth * 0.55);
    pen.lineTo(0, depth * 0.88);
    return stroke(pen, colour, Math.max(1.4, width / 12));
  }
  if (piece.arm === 'guns') {
    const size = Math.min(width, depth) * 0.3;
    for (const side of [-0.75, 0, 0.75]) {
      pen.moveTo(side * size, middle - size * (side ? 0.5 : 1.2));
      pen.lineTo(side * size, middle + size * (side ? 0.7 : 1.1));
    }
    pen.moveTo(-size * 0.75, middle + size * 0.1);
    pen.lineTo(size * 0.75, middle + size * 0.1);
    return stroke(pen, colour, Math.max(1.4, size / 3.5));
  }
  if (piece.arm === 'wagon') {
    for (const side of [-across / 2, across / 2]) {
      circle(pen, [side, middle], Math.min(down, across / 2) * 0.8);
      stroke(pen, colour, 1.2);
    }
    return;
  }
  if (piece.arm === 'bows') {
    pen.moveTo(-across, middle + down * 0.8);
    pen.quadraticCurveTo(0, middle - down * 2, across, middle + down * 0.8);
    pen.closePath();
    return stroke(pen, colour, 1.1);
  }
  if (piece.arm === 'pikes') {
    for (const side of [-1, -1 / 3, 1 / 3, 1]) {
      pen.moveTo(side * across, middle - down * 0.8);
      pen.lineTo(side * across, middle + down * 0.8);
    }
    return stroke(pen, colour, 1.2);
  }
  if (piece.arm === 'horse') {
    pen.moveTo(-width / 2 + 1.5, depth - 1.5);
    pen.lineTo(width / 2 - 1.5, depth - 1.5);
    pen.lineTo(width / 2 - 1.5, 2);
    return fill(pen, piece.side === 'blue' ? CREAM : '#8f2416');
  }
  // In a small block the frame would leave nothing of the side's colour.
  if (across > 4.5 && down > 3) pen.rect(-across, middle - down, 2 * across, 2 * down);
  for (const side of [-1, 1]) {
    pen.moveTo(-across, middle + side * down);
    pen.lineTo(across, middle - side * down);
  }
  stroke(pen, colour, 1.1);
}

/** Whole when steady, rounded as a crowd, staggered when disordered, and apart in open order. */
function body(pen: Pen, piece: Piece, [width, depth]: Point) {
  const open = piece.formation === 'open';
  const broken = open || piece.formation === 'scattered' || piece.statuses.includes('disordered');
  const parts = broken ? Math.max(2, Math.round(width / (open ? 9 : 16))) : 1;
  const [step, gap] = [width / parts, open ? 3.5 : broken ? 1 : 0];
  pen.beginPath();
  if (piece.formation === 'crowd') return pen.roundRect(-width / 2, 0, width, depth, [0, 0, 6, 6]);
  for (let part = 0; part < parts; part++) {
    const back = broken && part % 2 ? 2.5 : 0;
    pen.rect(-width / 2 + part * step + gap / 2, back, step - gap, depth - (open ? 3 : 0));
  }
}

/** Hatches the path that was last traced. */
function stripe(pen: Pen, [width, depth]: Point, colour: string, step: number) {
  aside(pen, () => {
    pen.clip();
    pen.beginPath();
    for (let x = -width / 2 - depth; x < width / 2; x += step) {
      pen.moveTo(x, depth + 3);
      pen.lineTo(x + depth + 3, 0);
    }
    stroke(pen, colour, step * 0.3);
  });
}

function block(pen: Pen, piece: Piece, size: Point) {
  const [width, depth] = size;
  const fleeing = piece.statuses.includes('fleeing');
  const coat = COAT[piece.side];
  aside(pen, () => {
    pen.translate(0.8, 1.2);
    body(pen, piece, size);
    stroke(pen, `${INK}38`, 3);
  });
  body(pen, piece, size);
  fill(pen, fleeing ? CREAM : FIELD[piece.side]);
  stroke(pen, fleeing ? coat : INK, fleeing ? 1.6 : 1);
  if (piece.statuses.includes('wavering') && !fleeing)
    stripe(pen, size, `${SYMBOL[piece.side]}a0`, 6);
  if (piece.formation === 'square') {
    pen.beginPath();
    pen.rect(-width / 5, depth * 0.3, width * 0.4, depth * 0.4);
    fill(pen, CREAM);
    stroke(pen, INK, 1);
  } else if (piece.formation !== 'open' || piece.arm === 'horse') {
    symbol(pen, piece, size, fleeing ? coat : SYMBOL[piece.side]);
  }
}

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
        if (piece.arm === 'foot') footman(pen, coat);
        else rider(pen, coat, number + piece.id);
      }),
    );
  });
}

/** Round for blue and eight-sided for red. */
function disc(pen: Pen, side: Side, [x, y]: Point, radius: number) {
  if (side === 'blue') return circle(pen, [x, y], radius);
  const corner = (index: number): Point => [
    x + radius * 1.07 * Math.cos(radians(45 * index + 22.5)),
    y + radius * 1.07 * Math.sin(radians(45 * index + 22.5)),
  ];
  trace(pen, [0, 1, 2, 3, 4, 5, 6, 7].map(corner), true);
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

export const generalRadius = ({ scale }: Camera) =>
  scale >= FIGURES_FROM ? 1.9 * scale : Math.max(5.5, Math.min(11, scale * 1.7));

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

const BADGES: [Status, string][] = [
  ['fleeing', '!!'],
  ['repulsed', '«'],
  ['wavering', '!'],
  ['silenced', '–'],
  ['no-ammunition', '–'],
];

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

/** The ground that a unit's men hold. */
function footing(pen: Pen, { side, formation }: Piece, size: Point) {
  outlineBlock(pen, size);
  fill(pen, `${COAT[side]}14`);
  stroke(pen, `${COAT[side]}70`, 1, formation === 'formed' ? [] : [3, 4]);
  arrowhead(pen, 7);
  fill(pen, `${COAT[side]}c0`);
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
    else block(pen, piece, size);
    if (piece.formation !== 'open' && piece.formation !== 'garrison') {
      pen.fillStyle = INK;
      pen.fillRect(-size[0] / 2 - 0.5, -1, size[0] + 1, 2.2);
    }
    arrowhead(pen, Math.min(6 + camera.scale * 0.2, 2 + camera.scale * 0.7));
    fill(pen, INK);
  });
  drawShares(pen, camera, piece);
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
