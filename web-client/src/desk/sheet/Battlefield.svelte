<!-- The table to scale, on white: the ground as the game paints it, under a grid to measure from. -->
<script lang="ts">
  import { SIDES } from '../../armies';
  import type { Polygon, Scenario } from '../../generated';
  import { add, bounds, distance, type Point } from '../../geometry';
  import { Sheet } from '../../map/camera';
  import { paintGround } from '../../map/map';
  import { local, t } from '../../words/language.svelte';
  import { letterOf, marks, planOf, spotOf } from './plan';

  const { scenario }: { scenario: Scenario } = $props();
  /** Across the longer side, which is 300 to the inch on paper. */
  const PIXELS = 2000;
  /** In millimetres, for the rulers. */
  const BORDER = 7;

  const { table, armies, terrain, objectives } = $derived(scenario);
  const { width, depth } = $derived(table);
  const { scale, square } = $derived(planOf(table));
  /** A millimetre of the paper, on the table. */
  const mm = $derived(scale / 10);
  const border = $derived(BORDER * mm);
  const whole = $derived(width + 2 * border);

  const spot = ([x, y]: Point) => `translate(${x} ${depth - y}) scale(${mm})`;
  const outline = (area: Polygon) => area.map(([x, y]) => `${x},${depth - y}`).join(' ');
  const corner = (area: Polygon): Point => [bounds(area)[0][0], bounds(area)[1][1]];

  /** A hill is apt to have an objective's flag just where its number would go. */
  const aside = (at: Point) =>
    objectives.some((it) => distance(it.at, at) < 3 * mm) ? add(at, [-4 * mm, 0]) : at;

  function paint(canvas: HTMLCanvasElement) {
    const fine = PIXELS / Math.max(width, depth);
    [canvas.width, canvas.height] = [width * fine, depth * fine];
    const pen = canvas.getContext('2d');
    if (!pen) return;
    pen.setTransform(fine, 0, 0, fine, canvas.width / 2, canvas.height / 2);
    paintGround(pen, new Sheet(table, 'south'), terrain);
  }
</script>

<figure>
  <div style:width="{whole / mm}mm">
    <canvas
      aria-hidden="true"
      style:width="{(100 * width) / whole}%"
      style:margin="{(100 * border) / whole}%"
      {@attach paint}
    ></canvas>
    <svg
      viewBox="{-border} {-border} {whole} {depth + 2 * border}"
      role="img"
      aria-label={t('sheet-map')}
      stroke-width={0.15 * mm}
    >
      {#each marks(width, square) as x (x)}
        <path class="grid" d="M{x} 0v{depth + mm}" />
        <text transform={spot([x, 0])} y="3.5">{x}</text>
      {/each}
      {#each marks(depth, square) as y (y)}
        <path class="grid" d="M{-mm} {depth - y}H{width}" />
        <text class="end" transform={spot([0, y])} x="-1.5">{y}</text>
      {/each}
      <text transform={spot([width / 2, depth])} y="-3">{t('sheet-north')}</text>
      {#each SIDES as side (side)}
        {const { zone, exit, name } = $derived(armies[side])}
        {const areas = $derived([
          { area: zone, caption: local(name) },
          ...(exit ? [{ area: exit, caption: t('table-exit') }] : []),
        ])}
        <g class={side} stroke-width={0.45 * mm}>
          {#each areas as { area, caption }, index (index)}
            <polygon
              points={outline(area)}
              stroke-dasharray={(side === 'blue' ? [3, 1.5] : [3, 1, 0.5, 1])
                .map((it) => it * mm)
                .join()}
            />
            <text class="zone" transform={spot(corner(area))} x="1.5" y="3">{caption}</text>
          {/each}
        </g>
      {/each}
      <rect {width} height={depth} stroke-width={0.4 * mm} />
      {#each terrain as feature, index (index)}
        <g class="number" transform={spot(aside(spotOf(feature)))}>
          <circle r="2.2" /><text>{index + 1}</text>
        </g>
      {/each}
      {#each objectives as { at, radius }, index (index)}
        <g class="objective" transform={spot(at)}>
          <circle r={radius / mm} />
          <path d="M0 0v-7h6v4.2h-6M-1 0h2" />
          <text x="3" y="-4.9">{letterOf(index)}</text>
        </g>
      {/each}
    </svg>
  </div>
  <figcaption class="faint">{t('sheet-scale', { width, depth, scale, square })}</figcaption>
</figure>

<style>
  figure {
    margin: 0;
    text-align: center;
    break-inside: avoid;
  }
  div {
    position: relative;
    max-width: 100%;
    margin: auto;
  }
  canvas,
  svg {
    display: block;
  }
  canvas {
    position: absolute;
  }
  svg {
    position: relative;
    fill: none;
    stroke: var(--ink);
  }
  .grid {
    opacity: 0.45;
  }
  polygon {
    stroke: var(--coat);
  }
  text {
    font-size: 2.8px;
    fill: var(--ink);
    stroke: none;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .end {
    text-anchor: end;
  }
  .zone {
    font-size: 3.2px;
    font-weight: 600;
    fill: var(--coat);
    stroke: white;
    stroke-width: 0.8;
    paint-order: stroke;
    text-anchor: start;
  }
  .number,
  .objective {
    stroke-width: 0.25;
  }
  .number circle,
  .objective path {
    fill: white;
  }
  .objective circle {
    stroke-dasharray: 0.1 1;
    stroke-width: 0.45;
    stroke-linecap: round;
  }
  .objective text {
    font-weight: 600;
  }
</style>
