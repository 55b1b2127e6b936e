<!-- Over the table: the unit to take, and where to drag it. It hangs from the coach's lower edge. -->
<script lang="ts">
  import { between, bearing, distance, type Point } from '../geometry';
  import type { Camera } from '../map/camera';

  const { camera, from, to }: { camera: Camera; from: Point; to?: Point } = $props();
  const start = $derived(camera.toScreen(from));
  const end = $derived(to && camera.toScreen(to));
  const length = $derived(end ? Math.max(1, distance(start, end)) : Infinity);
  const radius = $derived(Math.min(15, length / 3));
</script>

<svg width={camera.screen[0]} height={camera.screen[1]} aria-hidden="true" data-gesture>
  {#if end}
    {const tail = $derived(between(start, end, radius / length))}
    {const heading = $derived(180 - bearing(start, end))}
    {#each ['edge', 'line'] as layer (layer)}
      <path class={layer} d="M{tail} L{end}" />
      <path class={layer} d="M-8 10L0 0l8 10" transform="translate({end}) rotate({heading})" />
    {/each}
  {/if}
  <g transform="translate({start})">
    <circle class="edge" r={radius} />
    <circle class="line" r={radius} />
    {#if end}
      <circle class="finger" r="9" style:--to="{end[0] - start[0]}px {end[1] - start[1]}px" />
    {:else}
      <circle class="line ripple" r={radius} />
    {/if}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    top: 100%;
    left: 0;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .edge {
    stroke: var(--ink);
    stroke-width: 6;
  }
  .line {
    stroke: var(--gold);
    stroke-width: 3.5;
  }
  .finger {
    fill: var(--cream);
    stroke: var(--ink);
    stroke-width: 1.5;
    opacity: 0;
    animation: drag 2.2s ease-in-out infinite;
  }
  .ripple {
    animation: ripple 1.6s ease-out infinite;
  }
  @keyframes drag {
    15% {
      opacity: 0.95;
      translate: 0 0;
    }
    75% {
      opacity: 0.95;
      translate: var(--to);
    }
    to {
      translate: var(--to);
    }
  }
  @keyframes ripple {
    to {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
