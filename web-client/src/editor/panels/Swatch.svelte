<!-- A scrap of the map, with one kind of terrain on it. -->
<script lang="ts">
  import type { Brush, Point } from '../../generated';
  import { freshPen } from '../../map/backdrop';
  import { Sheet } from '../../map/camera';
  import { paintGround } from '../../map/map';
  import { PAPER } from '../../map/pen';

  const { brush }: { brush: Brush } = $props();
  /** Every check brings the brushes anew, and a swatch is painted again only if its own differs. */
  const described = $derived(JSON.stringify(brush));
  const SCREEN: Point = [44, 30];
  const SCALE = 2.6;
  const sheet = new Sheet({ width: SCREEN[0] / SCALE, depth: SCREEN[1] / SCALE }, 'south');
  // prettier-ignore
  const [line, area]: [Point[], Point[]] = [
    [[0, 3], [7, 4.5], [11, 7.5], [17, 8]],
    [[2, 2], [13.5, 1.5], [15.5, 7], [12, 10], [2.5, 9.5]],
  ];

  function paint(canvas: HTMLCanvasElement) {
    const [pen, { effects, ...drawn }] = [freshPen(canvas, SCREEN), JSON.parse(described) as Brush];
    if (!pen) return;
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, ...SCREEN);
    pen.transform(SCALE, 0, 0, SCALE, SCREEN[0] / 2, SCREEN[1] / 2);
    const shape = drawn.line ? { line } : { area };
    pen.save();
    paintGround(pen, sheet, [{ kind: '', effects, shape, level: Number(drawn.height) }]);
    pen.restore();
  }
</script>

<canvas aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    flex: none;
    width: 44px;
    height: 30px;
    border-radius: 2px;
  }
</style>
