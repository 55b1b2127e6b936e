<script lang="ts">
  import ClockPicker from '../clock/ClockPicker.svelte';
  import { player } from '../team/name.svelte';
  import NameField from '../team/NameField.svelte';
  import { t } from '../words/language.svelte';
  import { setup } from './setup.svelte';

  /** As many as the server seats on a side. */
  const MOST = 8;
</script>

<div class="card terms">
  <div class="stack">
    <p class="caption">{t('clock')}</p>
    <ClockPicker bind:clock={setup.clock} />
  </div>
  <div class="stack">
    <p class="caption">{t('terms-teams')}</p>
    <select aria-label={t('terms-players')} bind:value={setup.players}>
      {#each { length: MOST }, index (index)}
        <option value={index + 1}>{t('terms-a-side', { players: index + 1 })}</option>
      {/each}
    </select>
    <small class="faint">{t('terms-teams-lead')}</small>
  </div>
  <div class="stack">
    <p class="caption">{t('seat-umpire')}</p>
    <label><input type="checkbox" bind:checked={setup.isUmpired} /> {t('terms-umpire')}</label>
    <small class="faint">{t('terms-umpire-lead')}</small>
  </div>
  <div class="name"><NameField bind:value={player.written} /></div>
</div>

<style>
  .terms {
    display: grid;
    gap: 0.9rem 2rem;
    padding: 0.8rem 1rem;
  }
  .stack {
    gap: 0.3rem;
    justify-items: start;
  }
  label {
    padding: 0.25rem 0;
  }
  input {
    margin-left: 0;
  }
  .stack :global(small) {
    font-size: 0.9rem;
  }
  @media (width >= 900px) {
    .terms {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
