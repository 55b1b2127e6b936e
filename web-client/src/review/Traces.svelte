<!-- Over the table: the measurement in hand, or the way that the followed unit has come. -->
<script lang="ts">
  import { freshPen } from '../map/backdrop';
  import { t, words } from '../words/language.svelte';
  import type { Replay } from './replay.svelte';
  import { trailOf } from './story';
  import { drawTraces } from './traces';

  const { replay }: { replay: Replay } = $props();
  const { table, scenario, unit, pane, steps, opening } = $derived(replay);
  const trail = $derived(
    pane === 'follow' && unit !== undefined ? trailOf(steps.slice(1, opening + 1), unit) : [],
  );
  const length = (it: number) => t('table-length', { length: words().number(it) });

  function paint(canvas: HTMLCanvasElement) {
    const pen = freshPen(canvas, table.camera.screen);
    if (pen) drawTraces(pen, table.camera, scenario, [...trail, ...replay.traces], length);
  }
</script>

<canvas aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
