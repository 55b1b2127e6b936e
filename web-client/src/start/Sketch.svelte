<!-- A small map of a scenario: before the battle, or with the units of a view. -->
<script lang="ts">
  import type { Scenario, View } from '../generated';
  import { whenNear } from '../ui/near';

  const { scenario, view }: { scenario: Scenario; view?: View } = $props();
  let width = $state(0);

  /** A map is slow to paint, so it waits until it is scrolled to. */
  let painter = $state.raw<typeof import('./paint')>();

  // Without a connection the paper stays blank.
  const watch = whenNear(100, async () => {
    painter ??= await import('./paint').catch(() => undefined);
  });

  function paint(canvas: HTMLCanvasElement) {
    // Badges have a size in pixels, and would bury the units of a map that was painted small.
    const painted = view ? Math.max(width, 720) : width;
    if (width > 0) painter?.paint(canvas, [painted, (painted * 2) / 3], scenario, view);
  }
</script>

<canvas aria-hidden="true" bind:clientWidth={width} {@attach watch} {@attach paint}></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 3 / 2;
    contain: size;
  }
</style>
