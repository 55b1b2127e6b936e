/** Small drawings kept as pixels. Copying one squarely is far quicker than drawing or turning it. */
import type { Point } from '../geometry';
import { density, type Pen } from './pen';

/** About 50 MB. Past it all are thrown away, and those still wanted are made again. */
const MOST_PIXELS = 12_000_000;

interface Print {
  canvas: HTMLCanvasElement;
  /** From the drawing's origin, in the screen's own pixels. */
  corner: Point;
}

export class Prints {
  readonly #kept = new Map<string, Print>();
  #pixels = 0;
  #density = 0;

  clear() {
    this.#kept.clear();
    this.#pixels = 0;
  }

  /** `make` is called only for a new key, and gives the drawing with the corners that bound it. */
  copy(pen: Pen, key: string, [x, y]: Point, make: () => [[Point, Point], (pen: Pen) => void]) {
    const fine = density();
    if (fine !== this.#density || this.#pixels > MOST_PIXELS) this.clear();
    this.#density = fine;
    const { canvas, corner } = this.#kept.get(key) ?? this.#cut(key, ...make());
    const [left, top] = [Math.round(x * fine) + corner[0], Math.round(y * fine) + corner[1]];
    pen.drawImage(canvas, left / fine, top / fine, canvas.width / fine, canvas.height / fine);
  }

  #cut(key: string, [least, most]: [Point, Point], draw: (pen: Pen) => void): Print {
    const [canvas, fine] = [document.createElement('canvas'), this.#density];
    const corner: Point = [Math.floor(least[0] * fine), Math.floor(least[1] * fine)];
    canvas.width = Math.ceil(most[0] * fine) - corner[0] + 1;
    canvas.height = Math.ceil(most[1] * fine) - corner[1] + 1;
    const pen = canvas.getContext('2d');
    pen?.setTransform(fine, 0, 0, fine, -corner[0], -corner[1]);
    if (pen) draw(pen);
    this.#pixels += canvas.width * canvas.height;
    this.#kept.set(key, { canvas, corner });
    return { canvas, corner };
  }
}
