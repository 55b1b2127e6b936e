<!-- A ping or an arrow, among the marks over the table. Its points are on the screen. -->
<script lang="ts">
  import { distance, subtract, type Point } from '../geometry';

  type Props = { at: Point; tail?: Point; name?: string; aiming?: boolean };
  const { at, tail, name, aiming = false }: Props = $props();
  const HEAD = 18;
  const length = $derived(tail ? distance(tail, at) : 0);
  const turn = $derived.by(() => {
    const [x, y] = subtract(at, tail ?? at);
    return (Math.atan2(y, x) * 180) / Math.PI;
  });
</script>

<g class={{ aiming }} transform="translate({at.join()})">
  {#if length > HEAD}
    <path
      transform="rotate({turn})"
      d="M0 0l{-HEAD} -11v7L{-length} -2v4L{-HEAD} 4v7z"
      stroke-linejoin="round"
    />
  {:else}
    <circle class="ripple" r="13" />
    <circle class="ring" r="13" />
    <circle r="4.5" />
  {/if}
  {#if name}
    {const [x, y] = $derived(subtract(tail ?? at, at))}
    <text {x} y={y + (y > 0 ? 18 : -19)}>{name}</text>
  {/if}
</g>

<style>
  g {
    fill: var(--gold);
    stroke: var(--ink);
    stroke-width: 1.3;
  }
  .ring,
  .ripple {
    fill: rgb(251 245 228 / 0.35);
    stroke: var(--coat, var(--ink));
    stroke-width: 3;
  }
  .ripple {
    fill: none;
    animation: ripple 1s ease-out 3;
  }
  .aiming .ripple {
    display: none;
  }
  .aiming .ring {
    stroke-dasharray: 5 4;
  }
  text {
    font-size: 14px;
    font-weight: 600;
    fill: var(--coat, var(--ink));
    stroke: var(--paper);
    stroke-width: 4;
    stroke-linejoin: round;
    text-anchor: middle;
    paint-order: stroke;
  }
  @keyframes ripple {
    to {
      r: 46px;
      opacity: 0;
    }
  }
</style>
