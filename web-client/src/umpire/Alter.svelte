<!-- A unit's figures, formation, quality and states. Only what is changed goes into the ruling. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Alteration, Class, Ruling } from '../generated';
  import { named, t } from '../words/language.svelte';
  import type { Bench } from './bench.svelte';
  import ClassField from './ClassField.svelte';

  type Props = { bench: Bench; unit: number; onchange: (ruling?: Ruling) => void };
  const props: Props = $props();
  const { bench, unit, onchange } = untrack(() => props);
  const { battle, powers } = bench;
  const [whole, listed] = [
    battle.view.own.find(({ id }) => id === unit),
    battle.scenario.muster[unit],
  ];
  const {
    formations = [],
    liftable = [],
    givable = [],
  } = { ...powers?.units.find((it) => it.unit === unit) };

  let figures = $state(whole?.figures);
  let formation = $state(whole?.formation);
  let rank = $state<Class>(listed?.class ?? 'C');
  let courage = $state(listed?.courage);
  let states = $state(liftable);

  $effect(() => {
    const changed = <T,>(now: T, was: T) => (now === was ? undefined : now);
    const to: Alteration = {
      figures: changed(figures, whole?.figures),
      formation: changed(formation, whole?.formation),
      class: changed(rank, listed?.class),
      courage: changed(courage, listed?.courage),
      is: states.filter((it) => !liftable.includes(it)),
      not: liftable.filter((it) => !states.includes(it)),
    };
    const isChanged = Object.values(to).some((it) =>
      Array.isArray(it) ? it.length : it !== undefined,
    );
    onchange(isChanged ? { rule: 'alter', unit, to } : undefined);
  });
</script>

<div class="fields">
  <label>
    <span class="caption">{t('alter-figures')}</span>
    <input
      type="number"
      required
      min={Math.min(1, whole?.figures ?? 1)}
      max={listed?.figures}
      bind:value={figures}
    />
  </label>
  <label>
    <span class="caption">{t('alter-formation')}</span>
    <select bind:value={formation}>
      {#each new Set([...formations, whole?.formation ?? 'line']) as value (value)}
        <option {value}>{named('formation', value)}</option>
      {/each}
    </select>
  </label>
  {#if powers?.classes}<ClassField bind:value={rank} />{/if}
  <label>
    <span class="caption">{t('alter-courage')}</span>
    <input
      type="number"
      required
      min={powers?.courage[0]}
      max={powers?.courage[1]}
      bind:value={courage}
    />
  </label>
</div>
<fieldset>
  <legend class="caption">{t('alter-states')}</legend>
  <div class="row">
    {#each new Set([...givable, ...liftable]) as value (value)}
      <label><input type="checkbox" {value} bind:group={states} />{named('status', value)}</label>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0 1.2rem;
  }
</style>
