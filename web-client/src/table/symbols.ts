/** A unit from afar: a block in its side's colour, with the symbol of its arm. */
import type { Side } from '../generated';
import type { Point } from '../geometry';
import { aside, circle, COAT, CREAM, FIELD, fill, INK, stroke, type Pen } from '../map/pen';
import type { Piece } from './scene';

/** Blue carries light symbols and red dark ones, which tells them apart without colour. */
export const SYMBOL: Record<Side, string> = { blue: CREAM, red: '#2a0d08' };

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
export function stripe(pen: Pen, [width, depth]: Point, colour: string, step: number) {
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

export function drawBlock(pen: Pen, piece: Piece, size: Point) {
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
