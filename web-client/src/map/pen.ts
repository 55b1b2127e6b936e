/** The draughtsman's tools, shared by the map and the pieces on it. */
import type { Side } from '../generated';
import type { Point } from '../geometry';

export type Pen = CanvasRenderingContext2D;

export const PAPER = '#f1e7cd';
export const CREAM = '#fbf5e4';
export const INK = '#2b241c';
export const SEPIA = '#6e5230';
export const DESK = '#3f352b';
export const GOLD = '#e9ab1f';
export const ALARM = '#c2170c';
/** Blue is far darker than red, so that they differ in greyscale too. */
export const COAT: Record<Side, string> = { blue: '#1e3a6e', red: '#cf4630' };
/** What a block is filled with. Red's is paler than its lines, so that in grey it is the light side. */
export const FIELD: Record<Side, string> = { blue: COAT.blue, red: '#e96f50' };
export const SERIF = '"Old Standard TT", serif';
export const SANS = '"Source Sans 3", sans-serif';

/** The screen's pixels to each of ours. More than two cost much and show little. */
export const density = () => Math.min(devicePixelRatio, 2);

export function trace(pen: Pen, points: readonly Point[], closed = false) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  if (closed) pen.closePath();
}

export function circle(pen: Pen, [x, y]: Point, radius: number) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(pen: Pen, colour: string | CanvasGradient) {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dash?: number[]) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (dash) pen.setLineDash(dash);
  pen.stroke();
  if (dash) pen.setLineDash([]);
}

/** Draws without disturbing the pen's transform, clip or transparency. */
export function aside(pen: Pen, draw: () => void) {
  pen.save();
  draw();
  pen.restore();
}

/** Centred text, cleared of what lies under it. */
export function letter(pen: Pen, text: string, [x, y]: Point, font: string, colour: string) {
  pen.font = font;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 3.5;
  pen.strokeStyle = `${PAPER}d8`;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** Numbers from 0 to 1 that are the same at each drawing, so that no tree ever moves. */
export function chance(seed: number): () => number {
  let drawn = seed * 7919;
  return () => {
    const wave = Math.sin(++drawn * 91.3458) * 47453.5453;
    return wave - Math.floor(wave);
  };
}
