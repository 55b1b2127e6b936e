/** Puts pictures on the screen: on one opaque canvas, and once a frame however often they change. */
import type { Scenario } from '../generated';
import { Backdrop, freshPen } from '../map/backdrop';
import type { Camera } from '../map/camera';
import { drawTable, type Picture } from './draw';
import { forgetLetters } from './lettering';

export class Easel {
  readonly #backdrop: Backdrop;
  #subject?: [Camera, Picture];
  #frame?: number;
  #isStale = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    scenario: Scenario,
  ) {
    this.#backdrop = new Backdrop(scenario, () => this.#ask());
    document.fonts.addEventListener('loadingdone', this.#reletter);
  }

  show(camera: Camera, picture: Picture) {
    this.#subject = [camera.snapped(), picture];
    this.#ask();
  }

  close() {
    cancelAnimationFrame(this.#frame ?? 0);
    this.#backdrop.stop();
    document.fonts.removeEventListener('loadingdone', this.#reletter);
  }

  /** A canvas does not redraw its letters when their font arrives. */
  readonly #reletter = () => {
    forgetLetters();
    this.#ask();
  };

  #ask() {
    this.#isStale = true;
    this.#frame ??= requestAnimationFrame(this.#refresh);
  }

  /** It books the next frame at once. A change that is made early in a frame would be too late to. */
  readonly #refresh = () => {
    const subject = this.#isStale && this.#subject;
    this.#isStale = false;
    this.#frame = subject ? requestAnimationFrame(this.#refresh) : undefined;
    if (subject) this.#paint(...subject);
  };

  #paint(camera: Camera, picture: Picture) {
    const pen = Math.min(...camera.screen) > 1 && freshPen(this.canvas, camera.screen, true);
    if (!pen) return;
    // A canvas that is stretched by even part of a pixel is blurred, and slow to show.
    const [width, height] = camera.screen.map((length) => `${length}px`);
    Object.assign(this.canvas.style, { width, height });
    this.#backdrop.draw(pen, camera);
    drawTable(pen, camera, picture);
  }
}
