<!-- Where the ticked units may go, why not elsewhere, and whether they will fight. -->
<script lang="ts">
  import type { PlaceId } from '../../generated';
  import { t } from '../../words/language.svelte';
  import type { Names } from '../names';
  import type { Picker } from './picker.svelte';

  const { names, picker, place }: { names: Names; picker: Picker; place: PlaceId } = $props();
  const id = $props.id();
  const orders = $derived(picker.ticked.map((unit) => picker.draft.orderOf(unit)));
  const declining = $derived(orders.filter((it) => it?.decline).length);
  const allGo = (to: PlaceId) => orders.every((it) => (it?.to ?? place) === to);
</script>

{#if orders.length === 0}
  <p>{t('atlas-hint-units')}</p>
{:else}
  <div class="ways">
    <button class="button" aria-pressed={allGo(place)} onclick={() => picker.send(place)}>
      {t('atlas-stay-at', { place: names.place(place) })}
    </button>
    {#each picker.ways as { to, open, battle } (to)}
      <button
        class="button"
        aria-pressed={allGo(to)}
        aria-disabled={!open}
        aria-describedby={open ? undefined : `${id}-${to}`}
        onclick={() => open && picker.send(to)}
      >
        {t('atlas-march-to', { place: names.place(to) })}
      </button>
      {#if !open}
        <small id="{id}-{to}" class="faint">
          {battle === undefined
            ? t('atlas-barred')
            : t('atlas-barred-battle', { number: battle + 1 })}
        </small>
      {/if}
    {/each}
    <label>
      <input
        type="checkbox"
        checked={declining === orders.length}
        indeterminate={declining > 0 && declining < orders.length}
        onchange={(it) => picker.decline(it.currentTarget.checked)}
      />
      {t('atlas-decline')}
    </label>
    {#if declining > 0}<small class="faint">{t('atlas-decline-lead')}</small>{/if}
  </div>
{/if}

<style>
  .ways {
    display: grid;
    gap: 0.3rem;
  }
  button {
    justify-content: start;
    text-align: left;
  }
  label {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-height: 2rem;
  }
</style>
