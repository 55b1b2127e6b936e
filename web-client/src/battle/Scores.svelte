<script lang="ts">
  import { SIDES } from '../armies';
  import type { Score, Sides } from '../generated';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { pointsOf } from './score';

  const { score, narrator }: { score: Sides<Score>; narrator: Narrator } = $props();
  const rows: [string, (score: Score) => number | string][] = $derived([
    ['objectives', (it) => it.objectives],
    ['enemy-lost', (it) => it.enemy_lost],
    ['saved', (it) => it.saved],
    ['points', pointsOf],
    ['out-of-action', (it) => t('score-of', { part: it.out_of_action, whole: it.strength })],
  ]);
</script>

<table>
  <thead>
    <tr>
      <td></td>
      {#each SIDES as side (side)}<th class={side}>{narrator.army(side)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.filter(([name]) => name !== 'saved' || narrator.scenario.points.saved) as [name, value] (name)}
      <tr class={name}>
        <th>{t(`score-${name}`)}</th>
        {#each SIDES as side (side)}<td>{value(score[side])}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th {
    color: var(--coat);
  }
  .points > * {
    font-weight: 600;
    background: var(--paper);
  }
</style>
