<!-- What one army lost, unit by unit. -->
<script lang="ts">
  import type { Scenario, Side } from '../generated';
  import { local, named, t } from '../words/language.svelte';
  import { lossesOf, notablesOf, type Told } from './tally';

  const { scenario, told, side }: { scenario: Scenario; told: Told[]; side: Side } = $props();
  const losses = $derived(lossesOf(scenario, told, side));
  const touched = $derived(losses.filter(({ lost, end }) => lost > 0 || end));
  const whole = $derived(losses.filter((loss) => !touched.includes(loss)));
  const notables = $derived(notablesOf(scenario, told, side));
  const sum = (of: 'lost' | 'began') => losses.reduce((sum, loss) => sum + loss[of], 0);
  const nameOf = (unit: number) => local(scenario.muster[unit]?.name);
</script>

<div class="stack {side}">
  <table aria-label="{t('result-losses')}: {local(scenario.armies[side].name)}">
    <thead>
      <tr>
        <th>{local(scenario.armies[side].name)}</th>
        <th colspan="2">{t('score-of', { part: sum('lost'), whole: sum('began') })}</th>
      </tr>
    </thead>
    <tbody>
      {#each touched as { unit, lost, began, end } (unit)}
        <tr>
          <th scope="row">
            {nameOf(unit)}
            {#if end}<i class="faint">{named('result-end', end)}</i>{/if}
          </th>
          <td class="bar"><span><span style:width="{(100 * lost) / began}%"></span></span></td>
          <td>{t('score-of', { part: lost, whole: began })}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if notables.length > 0}
    <p>
      <b>{t('result-notables')}</b>
      {notables
        .map(({ name, fate }) => `${local(name)} (${named('result-fate', fate)})`)
        .join(', ')}
    </p>
  {/if}
  {#if whole.length > 0}
    <details>
      <summary class="faint">{t('result-unscathed', { units: whole.length })}</summary>
      <p>{whole.map(({ unit }) => nameOf(unit)).join(', ')}</p>
    </details>
  {/if}
</div>

<style>
  div {
    gap: 0.5rem;
  }
  thead th {
    border-bottom: 2px solid var(--coat);
    color: var(--coat);
  }
  tr > :last-child {
    width: 1%;
    padding-right: 0;
    text-align: right;
    white-space: nowrap;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  i {
    font-size: 0.87rem;
    white-space: nowrap;
  }
  .bar {
    width: 25%;
  }
  .bar span {
    display: block;
    height: 7px;
    background: var(--shade);
  }
  .bar span span {
    background: var(--coat);
  }
</style>
