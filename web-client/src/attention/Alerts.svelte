<!-- How this browser is to call the player. -->
<script lang="ts">
  import { t } from '../words/language.svelte';
  import { signals, type Way } from './signals.svelte';

  const { permission } = $derived(signals);
  const isOffered = $derived(permission === 'default' || permission === 'granted');
  const ways: Way[] = $derived(isOffered ? ['popup', 'chime'] : ['chime']);

  async function onchange(box: HTMLInputElement, way: Way) {
    await signals.want(way, box.checked);
    box.checked = signals.has(way);
  }
</script>

<section class="stack">
  <h3>{t('alerts')}</h3>
  <p>{t('alerts-lead')}</p>
  {#each ways as way (way)}
    <label>
      <input
        type="checkbox"
        checked={signals.has(way)}
        onchange={({ currentTarget }) => onchange(currentTarget, way)}
      />
      {t(`alerts-${way}`)}
    </label>
  {/each}
  {#if !isOffered}<p class="faint" role="status">{t(`alerts-no-${permission}`)}</p>{/if}
</section>

<style>
  section {
    gap: 0.4rem;
  }
  h3 {
    font-size: 1.2rem;
  }
  label {
    padding: 0.15rem 0;
  }
</style>
