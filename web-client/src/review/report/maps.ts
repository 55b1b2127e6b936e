/** The report's maps as pictures. The ground is painted once, and each cycle lies over it. */
import { frameOf } from '../../battle/frames';
import type { Scenario, Telling } from '../../generated';
import type { Point } from '../../geometry';
import { Camera, MARGIN, Sheet } from '../../map/camera';
import { paintMap } from '../../map/map';
import { COAT, PAPER, stroke, trace, type Pen } from '../../map/pen';
import { drawTable, type Captions } from '../../table/draw';
import { sceneOf } from '../../table/scene';
import { local, t } from '../../words/language.svelte';
import type { Narrator } from '../../words/narrator';

const LONGEST = 900;
/** Enough for print. */
const DENSITY = 1.5;

export class Maps {
  readonly size: Point;
  readonly #camera: Camera;

  constructor(
    private readonly scenario: Scenario,
    private readonly narrator: Narrator,
  ) {
    const { table } = scenario;
    const [width, depth] = [table.width + 2 * MARGIN, table.depth + 2 * MARGIN];
    const scale = LONGEST / Math.max(width, depth);
    this.size = [Math.round(width * scale), Math.round(depth * scale)];
    this.#camera = new Camera(new Sheet(table, 'south'), this.size, scale);
  }

  ground(): string {
    return this.#picture('image/jpeg', (pen) => {
      pen.fillStyle = PAPER;
      pen.fillRect(0, 0, ...this.size);
      paintMap(pen, this.#camera, this.scenario.terrain);
    });
  }

  /** Where a step left everyone, and the way that each had come. */
  after({ view, entries }: Telling): string {
    const { scenario, narrator } = this;
    const captions: Captions = {
      unit: (id) => narrator.unit(id),
      objective: (index) => t('table-points', { points: scenario.objectives[index]?.points ?? 0 }),
      exit: t('table-exit'),
      place: local,
      man: () => undefined,
      zone: () => '',
      entry: () => '',
      length: () => '',
      engineGround: '',
    };
    // A browser that cannot write WebP writes PNG.
    return this.#picture('image/webp', (pen) => {
      for (const { event } of entries) {
        if (event.event !== 'moved') continue;
        trace(
          pen,
          event.path.map((row) => this.#camera.toScreen(frameOf(row).at)),
        );
        stroke(pen, COAT[scenario.muster[event.unit]?.side ?? 'blue'], 1.5, [4, 3]);
      }
      drawTable(pen, this.#camera, { scenario, scene: sceneOf(scenario, view), captions });
    });
  }

  #picture(type: string, paint: (pen: Pen) => void): string {
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [this.size[0] * DENSITY, this.size[1] * DENSITY];
    const pen = canvas.getContext('2d');
    pen?.scale(DENSITY, DENSITY);
    if (pen) paint(pen);
    return canvas.toDataURL(type, 0.75);
  }
}
