<!-- Where the unit in hand is to stand, to the millimetre. -->
<script lang="ts">
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Bench } from './bench.svelte';
  import { TURN } from './keys';

  const { bench }: { bench: Bench } = $props();
  const { at, facing } = $derived(bench.pose);
  const fields = $derived([
    { name: 'east', value: at[0], set: (east: number) => bench.place({ at: [east, at[1]] }) },
    { name: 'north', value: at[1], set: (north: number) => bench.place({ at: [at[0], north] }) },
    { name: 'facing', value: facing, set: (facing: number) => bench.place({ facing }) },
  ]);
</script>

<div>
  {#each fields as { name, value, set } (name)}
    <label>
      <span class="caption">{t(`move-${name}`)}</span>
      <input
        type="number"
        step="any"
        required
        {value}
        onchange={({ currentTarget: { valueAsNumber } }) =>
          isNaN(valueAsNumber) || set(valueAsNumber)}
      />
    </label>
  {/each}
  <Tool type="button" icon="turn-left" label={t('move-left')} onclick={() => bench.turn(-TURN)} />
  <Tool type="button" icon="turn-right" label={t('move-right')} onclick={() => bench.turn(TURN)} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) auto auto;
    gap: 0.3rem;
    align-items: end;
  }
</style>
