import type { Edge, Size } from '../generated';
import {
  add,
  between,
  bounds,
  clamp,
  normal,
  subtract,
  times,
  turned,
  type Point,
} from '../geometry';

/** The paper beyond the table's edge, in centimetres. */
export const MARGIN = 4;
const CLOSEST = 48;
/** Half the length of a table of the usual size. */
const USUAL_HALF = 100;
const UP: Record<Edge, number> = { south: 0, west: 90, north: 180, east: 270 };

/** The table as one player sits at it: centimetres from its middle, x to his right and y down. */
export class Sheet {
  /** The bearing that points away from him. */
  readonly up: number;
  /** From the middle to the near right corner. */
  readonly half: Point;
  readonly #middle: Point;

  constructor(table: Size, nearest: Edge) {
    this.up = UP[nearest];
    this.#middle = [table.width / 2, table.depth / 2];
    this.half = this.up % 180 ? [this.#middle[1], this.#middle[0]] : this.#middle;
  }

  /** From the player's own edge, unless the table would then lie across the window. */
  static suiting(table: Size, own: Edge, [width, height]: Point): Sheet {
    const sheet = new Sheet(table, own);
    const across = (sheet.half[0] - sheet.half[1]) * (width - height) < 0;
    return across && sheet.up % 180 ? new Sheet(table, 'south') : sheet;
  }

  /** Every figure of every frame comes through here, so the quarter turns are spelt out. */
  place = (point: Point): Point => {
    const [x, y] = [point[0] - this.#middle[0], point[1] - this.#middle[1]];
    if (this.up % 180 === 0) return this.up ? [-x, y] : [x, -y];
    return this.up === 90 ? [-y, -x] : [y, x];
  };

  onTable = ([x, y]: Point): Point => add(this.#middle, turned([x, -y], this.up));
}

/** Which part of the sheet fills the screen. A camera never changes: moving it gives another. */
export class Camera {
  /** Where the middle of the sheet is on the screen. */
  readonly origin: Point;

  constructor(
    readonly sheet: Sheet,
    readonly screen: Point,
    /** Pixels to the centimetre. */
    readonly scale: number,
    readonly focus: Point = [0, 0],
  ) {
    this.origin = subtract(times(screen, 0.5), times(focus, scale));
  }

  static showingAll(sheet: Sheet, screen: Point): Camera {
    const fit = (axis: 0 | 1) => screen[axis] / (2 * (sheet.half[axis] + MARGIN + 1));
    return new Camera(sheet, screen, Math.max(0.01, Math.min(fit(0), fit(1))));
  }

  /** The corners of as much of the sheet as is on the screen. */
  get paper(): [least: Point, most: Point] {
    const half = times(add(this.sheet.half, [MARGIN, MARGIN]), this.scale);
    const shown = ([x, y]: Point): Point => [
      clamp(x, 0, this.screen[0]),
      clamp(y, 0, this.screen[1]),
    ];
    return [shown(subtract(this.origin, half)), shown(add(this.origin, half))];
  }

  /** The scale that lettering goes by. A large table has room for as much at a smaller one. */
  get roominess(): number {
    return this.scale * Math.max(1, Math.max(...this.sheet.half) / USUAL_HALF);
  }

  toScreen = (point: Point): Point => {
    const place = this.sheet.place(point);
    return [this.origin[0] + place[0] * this.scale, this.origin[1] + place[1] * this.scale];
  };

  toTable = (pixel: Point): Point =>
    this.sheet.onTable(times(subtract(pixel, this.origin), 1 / this.scale));

  /** A facing as degrees clockwise from the top of the screen. */
  heading(facing: number): number {
    return normal(facing - this.sheet.up);
  }

  panned(pixels: Point): Camera {
    return this.#at(subtract(this.focus, times(pixels, 1 / this.scale)), this.scale);
  }

  /** Keeps what is under `pixel` where it is. */
  zoomed(by: number, pixel: Point = times(this.screen, 0.5)): Camera {
    const farthest = Camera.showingAll(this.sheet, this.screen).scale;
    const scale = clamp(this.scale * by, Math.min(farthest, CLOSEST), CLOSEST);
    const away = subtract(pixel, times(this.screen, 0.5));
    return this.#at(add(this.focus, times(away, 1 / this.scale - 1 / scale)), scale);
  }

  /** With the sheet on a whole pixel, so that the map and all that is copied onto it pan as one. */
  snapped(): Camera {
    const astray = subtract(this.origin, this.origin.map(Math.round) as Point);
    return new Camera(
      this.sheet,
      this.screen,
      this.scale,
      add(this.focus, times(astray, 1 / this.scale)),
    );
  }

  centredOn(point: Point): Camera {
    return this.#at(this.sheet.place(point), this.scale);
  }

  resized(screen: Point): Camera {
    return new Camera(this.sheet, screen, this.scale, this.focus).zoomed(1);
  }

  /** As near as shows all these points, and no nearer than `closest`. */
  framing(points: Point[], closest: number): Camera {
    const [least, most] = bounds(points.map(this.sheet.place));
    const fit = (axis: 0 | 1) => this.screen[axis] / (most[axis] - least[axis] + 2 * MARGIN);
    const { scale } = this.zoomed(Math.min(closest, fit(0), fit(1)) / this.scale);
    return this.#at(between(least, most, 0.5), scale);
  }

  /** Whether a point is on the screen, or within so many centimetres of it. */
  shows(point: Point, beyond = 0): boolean {
    const [x, y] = this.toScreen(point);
    const edge = beyond * this.scale;
    return x > -edge && y > -edge && x < this.screen[0] + edge && y < this.screen[1] + edge;
  }

  #at(focus: Point, scale: number): Camera {
    const keep = (axis: 0 | 1) => {
      const play = Math.max(0, this.sheet.half[axis] - (0.3 * this.screen[axis]) / scale);
      return clamp(focus[axis], -play, play);
    };
    return new Camera(this.sheet, this.screen, scale, [keep(0), keep(1)]);
  }
}
