<!-- One army's lines of a result, as its sheet has them. A fault is shown at its line. -->
<script lang="ts">
  import type { Fate, Scenario, Side } from '../../generated';
  import { local, named, t } from '../../words/language.svelte';
  import { linesOf, notablesOf } from '../sheet/muster';
  import { BAPTISMS, FATES, totalOf, unlisted, type Column, type Line } from './lines';

  type Props = { scenario: Scenario; side: Side; army: string; columns: Column[]; lines: Line[] };
  let { scenario, side, army, columns, lines = $bindable() }: Props = $props();
  const id = $props.id();
  const hasBaptism = $derived(scenario.rulebook === 'napoleonic');

  function faultOf(line: Line, had: number) {
    const [lost, fate] = [totalOf(line), unlisted(line)];
    if (lost > had) return t('desk-too-many', { lost, had });
    return fate ? t('desk-unlisted', { fate: named('fate', fate) }) : '';
  }

  function befall(line: Line, fate?: Fate) {
    for (const it of FATES) line[it] = it === fate ? 1 : null;
  }

  function fell(line: Line, man: number, fate?: Fate) {
    const others = line.fallen.filter((it) => it.man !== man);
    line.fallen = fate ? [...others, { man, fate }] : others;
  }
</script>

{#snippet fates()}
  <option value={undefined}>{t('desk-unhurt')}</option>
  {#each FATES as value (value)}<option {value}>{named('fate', value)}</option>{/each}
{/snippet}

<fieldset class={side} style:--columns={columns.length}>
  <legend><h3>{army}</h3></legend>
  <div class="line caption" aria-hidden="true">
    <span></span>
    {#each columns as column (column)}<span>{t(`sheet-column-${column}`)}</span>{/each}
    <span>{hasBaptism ? t('sheet-baptism') : ''}</span>
  </div>
  {#each linesOf(scenario, side) as { listed, unit } (unit)}
    {const line = $derived(lines[unit])}
    {#if line}
      {const name = $derived(local(listed.name))}
      {const fault = $derived(faultOf(line, listed.figures))}
      <div class="line" role="group" aria-label={name}>
        <p>
          {unit + 1}. {name}
          {#if listed.kind !== 'general'}
            <small class="faint">
              {t('desk-left', {
                left: Math.max(0, listed.figures - totalOf(line)),
                had: listed.figures,
              })}
            </small>
          {/if}
        </p>
        {#if listed.kind === 'general'}
          <select
            class="fate"
            aria-label={t('desk-fate')}
            bind:value={() => FATES.find((it) => line[it]), (fate) => befall(line, fate)}
          >
            {@render fates()}
          </select>
        {:else}
          {#each columns as column, index (column)}
            <input
              type="number"
              inputmode="numeric"
              min="0"
              placeholder="0"
              aria-label={t(`sheet-column-${column}`)}
              aria-invalid={!!fault}
              aria-describedby={fault ? `${id}-${unit}` : undefined}
              bind:value={line[column]}
              {@attach (input) => input.setCustomValidity(index === 0 ? fault : '')}
            />
          {/each}
          {#if hasBaptism}
            <select aria-label={t('sheet-baptism')} bind:value={line.baptism}>
              {#each BAPTISMS.slice(BAPTISMS.indexOf(listed.baptism)) as value (value)}
                <option {value}>{t(`sheet-baptism-${value}`)}</option>
              {/each}
            </select>
          {/if}
        {/if}
        {#each notablesOf(listed) as { man, name } (man)}
          <label class="man" for="{id}-{unit}-{man}">{name}</label>
          <select
            class="fate"
            id="{id}-{unit}-{man}"
            bind:value={
              () => line.fallen.find((it) => it.man === man)?.fate, (fate) => fell(line, man, fate)
            }
          >
            {@render fates()}
          </select>
        {/each}
        {#if fault}<p class="alarm" role="alert" id="{id}-{unit}">{fault}</p>{/if}
      </div>
    {/if}
  {/each}
</fieldset>

<style>
  h3 {
    color: var(--coat);
    font-size: 1.25rem;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(var(--columns), 5.2rem) minmax(0, 8rem);
    gap: 0.25rem 0.5rem;
    align-items: center;
    padding: 0.25rem 0;
    border-bottom: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  small {
    white-space: nowrap;
  }
  .fate {
    grid-column: 2 / span var(--columns);
  }
  .man {
    grid-column: 1;
    padding-left: 1.2rem;
  }
  .alarm {
    grid-column: 1 / -1;
  }
  input,
  select {
    min-width: 0;
  }
  [aria-invalid='true'] {
    border-color: var(--alarm);
  }
  @media (width < 700px) {
    .line {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr)) auto;
    }
    .line:not(.caption) > p,
    .man,
    .fate {
      grid-column: 1 / -1;
    }
    .line:has(> select:not(.fate)),
    .caption:has(> :last-child:not(:empty)) {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr)) 6.8rem;
    }
    .caption > :first-child {
      display: none;
    }
  }
</style>
