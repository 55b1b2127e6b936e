<!-- The unit in hand, and all that can be done to it. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import { labelOf } from '../review/wording';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Bench } from './bench.svelte';
  import Reasoned from './Reasoned.svelte';
  import Recruiting from './Recruiting.svelte';
  import Whereabouts from './Whereabouts.svelte';

  const { bench, table, narrator }: { bench: Bench; table: Table; narrator: Narrator } = $props();
  const { battle, unit, powers, held, ghost } = $derived(bench);
  const may = $derived(powers?.units.find((it) => it.unit === held));
  const isOff = $derived(unit?.place !== 'table');
  const facts = $derived.by(() => {
    const listed = unit && battle.scenario.muster[unit.id];
    if (!listed) return [];
    const sighting = battle.view.units.find(({ id }) => id === unit.id);
    return [
      named('kind', listed.kind),
      may && t('unit-figures', { figures: unit.figures, of: listed.figures }),
      may && named('formation', unit.formation),
      ...(sighting?.statuses.map((status) => named('status', status)) ?? []),
      isOff ? named('place', unit.place) : t(unit.shown ? 'units-seen' : 'units-unseen'),
    ].filter(Boolean);
  });

  function pick(id: number | undefined) {
    bench.hold(id);
    if (id !== undefined) table.pick([id]);
  }
</script>

<div class="choice">
  <select aria-label={t('review-unit')} bind:value={() => unit?.id, pick}>
    <option value={undefined}>{t('review-pick')}</option>
    {#each SIDES as side (side)}
      <optgroup label={narrator.army(side)}>
        {#each battle.view.own.filter((it) => it.side === side) as { id, place } (id)}
          <option value={id}>
            {labelOf(narrator, id)}{place === 'table' ? '' : ` (${named('place', place)})`}
          </option>
        {/each}
      </optgroup>
    {/each}
  </select>
  <button
    class="button"
    disabled={!powers || !battle.opening}
    aria-pressed={held === 'new'}
    onclick={() => bench.hold(held === 'new' ? undefined : 'new')}
  >
    <Icon name="plus" />{t('act-add')}
  </button>
</div>

{#if held === 'new' && powers && battle.opening}
  <Recruiting {bench} {narrator} {powers} />
{:else if unit}
  <div class={unit.side}>
    <h2>{narrator.unit(unit.id)}</h2>
    <p class="faint">{facts.join(' · ')}</p>
  </div>
  {#if battle.opening}
    {const acts = $derived([
      ...(may ? (['alter'] as const) : []),
      ...(!isOff && !unit.shown && battle.view.cycle > 0 ? (['reveal'] as const) : []),
      'remove' as const,
    ])}
    {const { at: to, facing } = $derived(bench.pose)}
    <div class="row">
      {#each acts as act (act)}
        <button class="button" onclick={() => (bench.matter = { act, unit: unit.id })}>
          {t(`act-${act}`)}…
        </button>
      {/each}
    </div>
    {#key `${unit.id} ${battle.opening.number}`}
      <Reasoned
        {bench}
        {narrator}
        decree={ghost || isOff
          ? { do: 'rule', ruling: { rule: 'move', unit: unit.id, to, facing } }
          : undefined}
        verb={t(isOff ? 'act-bring-on' : 'act-move')}
      >
        <p class="faint move">{t('act-move-lead')}</p>
        <Whereabouts {bench} />
      </Reasoned>
    {/key}
  {/if}
{:else}
  <p class="faint">{t('units-lead')}</p>
{/if}

<style>
  .choice {
    display: flex;
    gap: 0.4rem;
  }
  select {
    flex: 1;
    min-width: 0;
    font-weight: 600;
  }
  h2 {
    font-size: 1.3rem;
    color: var(--coat);
  }
  .move {
    padding-top: 0.6rem;
    border-top: 1px solid var(--rule);
  }
</style>
