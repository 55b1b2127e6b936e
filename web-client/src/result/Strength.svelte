<!-- How much of each army still stood after each cycle. Blue is solid with squares; red dashed with rings. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import type { Scenario, Score, Side, Sides } from '../generated';
  import { local, t, words } from '../words/language.svelte';
  import { standing } from './tally';

  const { scenario, scores }: { scenario: Scenario; scores: Sides<Score>[] } = $props();
  let width = $state(480);

  const HEIGHT = 230;
  const PLOT = { left: 42, right: 10, top: 10, bottom: HEIGHT - 40 };
  const BREAKS_AT = 50;

  const percentOf = (score: Score) => (100 * standing(score)) / (score.strength || 1);
  const last = $derived(scores.length - 1);
  const lowest = $derived(
    Math.min(40, ...scores.flatMap((it) => SIDES.map((side) => percentOf(it[side])))),
  );
  const levels = $derived([100, 80, 60, 40, 20, 0].filter((level) => level > lowest - 20));
  const floor = $derived(levels.at(-1) ?? 0);

  const x = (cycle: number) => PLOT.left + ((width - PLOT.left - PLOT.right) * cycle) / (last || 1);
  const y = (percent: number) =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (100 - percent)) / (100 - floor);
  const pointsOf = (side: Side) =>
    scores.map((it, cycle) => [x(cycle), y(percentOf(it[side]))] as const);

  /** Cycles from one number on the axis to the next, and from one mark on a line to the next. */
  const stride = (pixels: number) =>
    [1, 2, 5, 10, 20, 50, 100, 200].find((cycles) => x(cycles) - x(0) >= pixels) ?? 500;
  const ticks = $derived([...scores.keys()].filter((cycle) => cycle % stride(28) === 0));
  const army = (side: Side) => local(scenario.armies[side].name);
  const share = (score: Score) => t('score-of', { part: standing(score), whole: score.strength });
  const summary = $derived(
    SIDES.flatMap((side) => scores.slice(-1).map((it) => `${army(side)}: ${share(it[side])}`)),
  );
</script>

{#snippet series(side: Side, line: (readonly [number, number])[], marks: typeof line)}
  <g class={side}>
    <polyline points={line.join(' ')} />
    {#each marks as [x, y], index (index)}
      {#if side === 'blue'}
        <rect x={x - 3.5} y={y - 3.5} width="7" height="7" />
      {:else}
        <circle cx={x} cy={y} r="3" />
      {/if}
    {/each}
  </g>
{/snippet}

<ul class="row">
  {#each SIDES as side, index (side)}
    <li>
      <svg width="36" height="12" aria-hidden="true">
        {@render series(
          side,
          [
            [0, 6],
            [36, 6],
          ],
          [[18, 6]],
        )}
      </svg>
      {summary[index]}
    </li>
  {/each}
</ul>
<div bind:clientWidth={width}>
  <svg
    width="100%"
    height={HEIGHT}
    role="img"
    aria-label={t('result-chart', { cycle: last, summary: summary.join('; ') })}
  >
    <rect
      class="broken"
      x={x(0)}
      y={y(BREAKS_AT)}
      width={Math.max(0, x(last || 1) - x(0))}
      height={y(floor) - y(BREAKS_AT)}
    />
    {#each levels as level (level)}
      <path class="level" d="M{x(0)} {y(level)}H{x(last || 1)}" />
      <text x={x(0) - 7} y={y(level) + 4} text-anchor="end">
        {words().number(level / 100, { style: 'percent' })}
      </text>
    {/each}
    <path class="breaks" d="M{x(0)} {y(BREAKS_AT)}H{x(last || 1)}" />
    <text x={x(0) + 6} y={y(BREAKS_AT) + 14}>{t('result-breaks')}</text>
    {#each ticks as cycle (cycle)}
      <text x={x(cycle)} y={PLOT.bottom + 17} text-anchor="middle">{cycle}</text>
    {/each}
    <text x={x((last || 1) / 2)} y={HEIGHT - 5} text-anchor="middle">{t('result-cycle')}</text>
    {#each SIDES as side (side)}
      {const line = $derived(pointsOf(side))}
      {@render series(
        side,
        line,
        line.filter((_, cycle) => (last - cycle) % stride(11) === 0),
      )}
    {/each}
  </svg>
</div>
<details>
  <summary class="faint">{t('result-figures')}</summary>
  <table>
    <thead>
      <tr>
        <th>{t('result-cycle')}</th>
        {#each SIDES as side (side)}<th>{army(side)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each scores as score, cycle (cycle)}
        <tr>
          <th scope="row">{t('cycle', { cycle })}</th>
          {#each SIDES as side (side)}<td>{standing(score[side])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  ul {
    gap: 0.1rem 1.3rem;
  }
  div svg {
    display: block;
  }
  text {
    font-size: 0.8rem;
    fill: var(--faint);
  }
  .level {
    stroke: var(--rule);
  }
  .broken {
    fill: var(--shade);
    opacity: 0.6;
  }
  .breaks {
    stroke: var(--faint);
  }
  g {
    fill: var(--coat);
    stroke: var(--coat);
  }
  polyline {
    fill: none;
    stroke-width: 2.2;
    stroke-linejoin: round;
  }
  .red polyline {
    stroke-dasharray: 6 4;
  }
  circle {
    fill: var(--cream);
    stroke-width: 1.6;
  }
  table {
    width: 100%;
  }
</style>
