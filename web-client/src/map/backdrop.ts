import type { Scenario } from '../generated';
import { add, times } from '../geometry';
import { Camera, MARGIN, type Sheet } from './camera';
import { paintMap } from './map';

/** How long the camera must rest before the map is engraved afresh, in milliseconds. */
const REST = 140;
const DRAFT_PIXELS = 1800;

/** Sizes a canvas for the screen's density, and clears it. */
export function freshPen(canvas: HTMLCanvasElement, [width, height]: [number, number]) {
  const density = Math.min(devicePixelRatio, 2);
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  const pen = canvas.getContext('2d');
  pen?.setTransform(density, 0, 0, density, 0, 0);
  pen?.clearRect(0, 0, width, height);
  return pen;
}

/** The map under the pieces. It is slow to paint, so a moving camera is shown a stretched copy. */
export class Backdrop {
  #draft?: HTMLCanvasElement;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scenario: Scenario,
  ) {}

  show(camera: Camera) {
    const first = this.#timer === undefined;
    this.stop();
    if (!first) this.#stretch(camera);
    this.#timer = setTimeout(() => this.#engrave(camera), first ? 0 : REST);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #engrave(camera: Camera) {
    const pen = freshPen(this.canvas, camera.screen);
    if (pen) paintMap(pen, camera, this.scenario.terrain);
  }

  #stretch(camera: Camera) {
    this.#draft ??= this.#wholeSheet(camera.sheet);
    const half = times(add(camera.sheet.half, [MARGIN, MARGIN]), camera.scale);
    const corner = add(camera.origin, times(half, -1));
    freshPen(this.canvas, camera.screen)?.drawImage(this.#draft, ...corner, ...times(half, 2));
  }

  #wholeSheet(sheet: Sheet): HTMLCanvasElement {
    const size = times(add(sheet.half, [MARGIN, MARGIN]), 2);
    const scale = DRAFT_PIXELS / Math.max(...size);
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = times(size, scale);
    const pen = canvas.getContext('2d');
    if (pen) paintMap(pen, new Camera(sheet, times(size, scale), scale), this.scenario.terrain);
    return canvas;
  }
}
