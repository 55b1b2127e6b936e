import type { Scenario } from '../generated';
import { add, subtract, times, type Point } from '../geometry';
import { Camera, MARGIN, type Sheet } from './camera';
import { paintMap } from './map';
import { aside, density, DESK, type Pen } from './pen';

/** How long the camera must rest before the map is engraved afresh, in milliseconds. */
const REST = 140;
/** How far beyond the screen it is engraved, in pixels, so that a short pan needs nothing new. */
const BEYOND = 200;
const DRAFT_PIXELS = 1800;

/** Sizes a canvas for the screen's density, and clears it, unless it is `opaque` and needs none. */
export function freshPen(canvas: HTMLCanvasElement, [width, height]: Point, opaque = false) {
  const fine = density();
  const [across, down] = [Math.round(width * fine), Math.round(height * fine)];
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  const pen = canvas.getContext('2d', { alpha: !opaque });
  pen?.setTransform(fine, 0, 0, fine, 0, 0);
  if (!opaque) pen?.clearRect(0, 0, width, height);
  return pen;
}

type Ground = Pick<Scenario, 'terrain'>;

/** The map as some camera saw it. */
interface Plate {
  canvas: HTMLCanvasElement;
  camera: Camera;
}

function engrave(camera: Camera, { terrain }: Ground): Plate {
  const canvas = document.createElement('canvas');
  const pen = freshPen(canvas, camera.screen, true);
  if (pen) {
    pen.fillStyle = DESK;
    pen.fillRect(0, 0, ...camera.screen);
    paintMap(pen, camera, terrain);
  }
  return { canvas, camera };
}

/** Where a plate lies on another camera's screen: its corner and its size. */
function placeOf({ canvas, camera: its }: Plate, camera: Camera): [Point, Point] {
  const [by, fine] = [camera.scale / its.scale, density()];
  const [x, y] = subtract(camera.origin, times(its.origin, by));
  const size = by === 1 ? times([canvas.width, canvas.height], 1 / fine) : times(its.screen, by);
  return [[Math.round(x * fine) / fine, Math.round(y * fine) / fine], size];
}

/** The map under the pieces. It is slow to paint, so a moving camera is shown copies. */
export class Backdrop {
  #plate?: Plate;
  /** The whole sheet, coarsely, for wherever the plate does not reach. */
  #draft?: Plate;
  #timer?: ReturnType<typeof setTimeout>;
  #last?: Camera;

  /** `onbetter` is called when there is a sharper map to be had. */
  constructor(
    private readonly scenario: Ground,
    private readonly onbetter: () => void,
  ) {}

  /** Covers the whole screen. */
  draw(pen: Pen, camera: Camera) {
    if (this.#plate?.camera.sheet.up !== camera.sheet.up) this.#engrave(camera);
    const plate = this.#plate as Plate;
    const [corner, size] = placeOf(plate, camera);
    const [least, most] = camera.paper;
    const covers = (from: Point, to: Point) =>
      ([0, 1] as const).every((it) => corner[it] <= from[it] && corner[it] + size[it] >= to[it]);
    if (!covers([0, 0], camera.screen)) {
      pen.fillStyle = DESK;
      pen.fillRect(0, 0, ...camera.screen);
    }
    const isWhole = covers(least, most);
    if (!isWhole) this.#patch(pen, camera, corner, size);
    pen.drawImage(plate.canvas, ...corner, ...size);

    const isStill =
      this.#last?.scale === camera.scale && String(this.#last.origin) === String(camera.origin);
    this.#last = camera;
    if (isStill && this.#timer) return;
    this.stop();
    if (isWhole && plate.camera.scale === camera.scale) return;
    this.#timer = setTimeout(() => {
      this.#engrave(this.#last ?? camera);
      this.onbetter();
    }, REST);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #engrave({ sheet, screen, scale, focus }: Camera) {
    this.stop();
    const wider = new Camera(sheet, add(screen, [2 * BEYOND, 2 * BEYOND]), scale, focus);
    this.#plate = engrave(wider, this.scenario);
  }

  /** Fills the screen round the plate from the draft. */
  #patch(pen: Pen, camera: Camera, corner: Point, size: Point) {
    if (this.#draft?.camera.sheet.up !== camera.sheet.up) this.#draft = this.#whole(camera.sheet);
    const draft = this.#draft;
    aside(pen, () => {
      pen.beginPath();
      pen.rect(0, 0, ...camera.screen);
      pen.rect(...add(corner, [1, 1]), ...subtract(size, [2, 2]));
      pen.clip('evenodd');
      const [at, across] = placeOf(draft, camera);
      pen.drawImage(draft.canvas, ...at, ...across);
    });
  }

  #whole(sheet: Sheet): Plate {
    const size = times(add(sheet.half, [MARGIN, MARGIN]), 2);
    const scale = DRAFT_PIXELS / density() / Math.max(...size);
    return engrave(new Camera(sheet, times(size, scale), scale), this.scenario);
  }
}
