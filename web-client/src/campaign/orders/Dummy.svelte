<!-- A dummy in hand, and where it is to appear. -->
<script lang="ts">
  import type { TroopId } from '../../generated';
  import { t } from '../../words/language.svelte';
  import type { Names } from '../names';
  import type { Picker } from './picker.svelte';

  const { names, picker, unit }: { names: Names; picker: Picker; unit: TroopId } = $props();
  const id = $props.id();
  const marches = $derived(picker.marchesOf(unit));

  function send(to: string) {
    picker.draft.change([{ unit, order: to === '' ? undefined : { unit, to: Number(to) } }]);
  }
</script>

<p class="row">
  <label for={id}>{t('atlas-send-dummy', { unit: names.unit(unit) })}</label>
  {#if marches?.halted}
    <span class="faint">{t(`atlas-halt-${marches.halted}`)}</span>
  {:else}
    <select
      {id}
      value={String(picker.draft.orderOf(unit)?.to ?? '')}
      onchange={(it) => send(it.currentTarget.value)}
    >
      <option value="">{t('atlas-keep-in-hand')}</option>
      {#each marches?.to ?? [] as to (to)}<option value={String(to)}>
          {names.place(to)}
        </option>{/each}
    </select>
  {/if}
</p>

<style>
  p {
    justify-content: space-between;
  }
  select {
    max-width: 100%;
  }
</style>
