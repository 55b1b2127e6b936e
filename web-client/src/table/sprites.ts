/** A figure is some thirty strokes, too many to repeat for 800 men: it is drawn once and stamped. */
import { bounds, radians, times, turned, type Point } from '../geometry';
import { aside, density, type Pen } from '../map/pen';
import { Prints } from '../map/prints';

/** A drawing in centimetres, and how far it reaches from its origin. */
export interface Sprite {
  /** The same for drawings that are alike. */
  key: string;
  across: number;
  ahead: number;
  behind: number;
  draw(pen: Pen): void;
}

const stamps = new Map<string, HTMLCanvasElement>();
/** The stamps' pixels to the centimetre. It goes by steps, so that a zoom seldom cuts them anew. */
let fineness = 0;

function cut(sprite: Sprite): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const [width, height] = [2 * sprite.across, sprite.ahead + sprite.behind];
  [canvas.width, canvas.height] = [Math.ceil(width * fineness), Math.ceil(height * fineness)];
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.scale(canvas.width / width, canvas.height / height);
    pen.translate(sprite.across, sprite.ahead);
    pen.lineJoin = pen.lineCap = 'round';
    sprite.draw(pen);
  }
  stamps.set(sprite.key, canvas);
  return canvas;
}

function press(pen: Pen, sprite: Sprite, heading: number, scale: number) {
  const { key, across, ahead, behind } = sprite;
  pen.rotate(radians(heading));
  pen.scale(scale, scale);
  pen.drawImage(stamps.get(key) ?? cut(sprite), -across, -ahead, 2 * across, ahead + behind);
}

/** Figures ready turned, at each so many degrees, for the scale that the camera has settled at. */
const prints = new Prints();
const NOTCH = 5;
let scale = 0;
let isSettled = false;

/** Begins a frame, at so many pixels to the centimetre. */
export function stampAt(wanted: number) {
  isSettled = wanted === scale;
  if (isSettled) return;
  scale = wanted;
  prints.clear();
  const fine = 2 ** Math.ceil(Math.log2(scale * density() * 1.1));
  if (fine !== fineness) stamps.clear();
  fineness = fine;
}

export function stamp(pen: Pen, sprite: Sprite, at: Point, heading: number) {
  if (!isSettled) {
    return aside(pen, () => {
      pen.translate(...at);
      press(pen, sprite, heading, scale);
    });
  }
  const notch = (Math.round(heading / NOTCH) * NOTCH) % 360;
  prints.copy(pen, `${sprite.key} ${notch}`, at, () => {
    const corners = [-sprite.across, sprite.across].flatMap((x) =>
      [-sprite.ahead, sprite.behind].map((y) => times(turned([x, y], -notch), scale)),
    );
    return [bounds(corners), (pen) => press(pen, sprite, notch, scale)];
  });
}
