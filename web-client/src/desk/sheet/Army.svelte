<!-- One army as it takes the field, with a box for each thing that the result will ask. -->
<script lang="ts">
  import type { Scenario, Side } from '../../generated';
  import { local, named, t } from '../../words/language.svelte';
  import { BAPTISMS, columnsOf, FATES } from '../result/lines';
  import { factsOf, linesOf, notablesOf } from './muster';

  type Props = { scenario: Scenario; side: Side; commanderOf: (unit: number) => string };
  const { scenario, side, commanderOf }: Props = $props();
  /** More boxes to strike out would not fit a line or two. */
  const MOST_PIPS = 60;

  const { muster, rulebook } = $derived(scenario);
  const columns = $derived(columnsOf(rulebook));
  const hasBaptism = $derived(rulebook === 'napoleonic');
  const lines = $derived(linesOf(scenario, side));
  const isShared = $derived(new Set(lines.map(({ unit }) => commanderOf(unit))).size > 1);
  const dummies = $derived(muster.filter((it) => it.side === side && it.kind === 'dummy').length);
</script>

{#snippet fates()}
  {#each FATES as fate (fate)}<span class="choice">{named('fate', fate)}</span>{/each}
{/snippet}

<table aria-label={local(scenario.armies[side].name)}>
  <thead>
    <tr class="caption">
      <th scope="col">{t('sheet-unit')}</th>
      <th scope="col">{t('sheet-figures')}</th>
      {#each columns as column (column)}<th scope="col">{t(`sheet-column-${column}`)}</th>{/each}
      {#if hasBaptism}<th scope="col">{t('sheet-baptism')}</th>{/if}
    </tr>
  </thead>
  {#each lines as { listed, unit } (unit)}
    {const general = $derived(muster[listed.general ?? -1])}
    {const facts = $derived([
      ...factsOf(listed),
      ...(general ? [t('sheet-under', { general: local(general.name) })] : []),
      ...(isShared ? [commanderOf(unit)] : []),
    ])}
    <tbody>
      <tr>
        <th scope="row">
          <b>{unit + 1}. {local(listed.name)}</b>
          <small>{facts.join(' · ')}</small>
          {#if listed.figures > 1 && listed.figures <= MOST_PIPS}
            <span class="pips" aria-hidden="true">
              {#each { length: listed.figures }, pip (pip)}<i></i>{/each}
            </span>
          {/if}
        </th>
        {#if listed.kind === 'general'}
          <td colspan={columns.length + 2}>{@render fates()}</td>
        {:else}
          <td><b>{listed.figures}</b></td>
          {#each columns as column (column)}<td><span class="box"></span></td>{/each}
          {#if hasBaptism}
            <td class="baptism">
              {#each BAPTISMS.slice(1) as baptism, index (baptism)}
                <span class={['choice', { ticked: index < BAPTISMS.indexOf(listed.baptism) }]}>
                  {t(`sheet-baptism-${baptism}`)}
                </span>
              {/each}
            </td>
          {/if}
        {/if}
      </tr>
      {#each notablesOf(listed) as { man, name } (man)}
        <tr class="man">
          <th scope="row">{name}</th>
          <td colspan={columns.length + 1}>{@render fates()}</td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>
{#if dummies > 0}<p class="faint">{t('sheet-dummies', { dummies })}</p>{/if}

<style>
  table {
    width: 100%;
  }
  tbody {
    border-bottom: 1px solid var(--rule);
    break-inside: avoid;
  }
  :is(th, td) {
    padding: 0.15rem 0.3rem;
  }
  tbody :is(th, td) {
    border: 0;
  }
  tr > :first-child {
    width: 100%;
    padding-left: 0;
    overflow-wrap: anywhere;
  }
  .man > :first-child {
    padding-left: 1.2rem;
  }
  td[colspan] {
    text-align: right;
    white-space: nowrap;
  }
  small {
    font-size: 0.85em;
  }
  .pips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4mm;
    margin: 0.5mm 0;
  }
  i {
    width: 2.3mm;
    height: 2.3mm;
    border: 1px solid var(--faint);
    border-radius: 50%;
  }
  i:nth-child(5n) {
    margin-right: 1mm;
  }
  .box {
    display: block;
    width: 13mm;
    height: 7mm;
    margin: auto;
    border: 1px solid var(--ink);
  }
  .choice {
    margin-left: 0.5rem;
    font-size: 0.85em;
    white-space: nowrap;
  }
  .baptism .choice {
    display: block;
    text-align: left;
  }
  .choice::before {
    content: '';
    display: inline-block;
    width: 2.8mm;
    height: 2.8mm;
    margin-right: 0.3em;
    border: 1px solid var(--ink);
    line-height: 2.8mm;
    text-align: center;
    vertical-align: middle;
  }
  .ticked::before {
    content: '×';
  }
</style>
