/** The editor's camera. North is up, as a file's numbers have it. */
import type { Size } from '../../generated';
import { middleOf, type Point } from '../../geometry';
import { Camera, Sheet } from '../../map/camera';

export class Lens {
  screen = $state.raw<Point>([1, 1]);
  /** Without it, the whole table is shown. */
  #moved = $state.raw<Camera>();
  readonly camera = $derived.by(() => {
    const sheet = new Sheet(this.table(), 'south');
    const { scale, focus } = this.#moved ?? Camera.showingAll(sheet, this.screen);
    return new Camera(sheet, this.screen, scale, focus).zoomed(1);
  });

  constructor(private readonly table: () => Size) {}

  look(camera: Camera | undefined) {
    this.#moved = camera;
  }

  zoom(by: number, pixel?: Point) {
    this.look(this.camera.zoomed(by, pixel));
  }

  reveal(points: Point[]) {
    if (points.length === 0 || points.some((point) => this.camera.shows(point))) return;
    if (this.#moved) this.look(this.camera.centredOn(middleOf(points)));
  }
}
