<!-- Over the table: where the unit in hand would be set down, and how far that is. -->
<script lang="ts">
  import type { Pose } from '../generated';
  import { distance, offset } from '../geometry';
  import type { Table } from '../table/table.svelte';
  import { t, words } from '../words/language.svelte';
  import type { Bench } from './bench.svelte';

  const { bench, table, pose }: { bench: Bench; table: Table; pose: Pose } = $props();
  const { camera } = $derived(table);
  const { width, depth } = $derived(bench.size);
  const from = $derived(bench.unit?.place === 'table' ? bench.unit.pose.at : undefined);
  const at = (right: number, ahead: number) => camera.toScreen(offset(pose, right, ahead));
  /** Centimetres. The point on its front is the same size at any zoom. */
  const tip = $derived(7 / camera.scale);
  const outline = $derived([
    at(-width / 2, 0),
    at(-tip, 0),
    at(0, tip),
    at(tip, 0),
    at(width / 2, 0),
    at(width / 2, -depth),
    at(-width / 2, -depth),
  ]);
  const [x, y] = $derived([at(0, 0)[0], Math.min(...outline.map((it) => it[1])) - 8]);
</script>

<svg aria-hidden="true">
  {#if from}
    <polyline points={[camera.toScreen(from), at(0, 0)].join(' ')} />
    <text {x} {y}>{t('table-length', { length: words().number(distance(from, pose.at)) })}</text>
  {/if}
  <polygon points={outline.join(' ')} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  polygon,
  polyline {
    fill: rgb(233 171 31 / 0.55);
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  polyline {
    stroke-dasharray: 5 4;
  }
  text {
    font-weight: 600;
    text-anchor: middle;
    fill: var(--ink);
    stroke: var(--cream);
    stroke-width: 4;
    paint-order: stroke;
  }
</style>
