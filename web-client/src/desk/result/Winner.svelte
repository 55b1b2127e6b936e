<script lang="ts">
  import type { Side, Sides } from '../../generated';
  import { t } from '../../words/language.svelte';

  type Props = { winner: Side | 'draw' | undefined; armies: Sides<string> };
  let { winner = $bindable(), armies }: Props = $props();
</script>

<fieldset>
  <legend class="caption">{t('sheet-result')}</legend>
  <div class="row">
    {#each ['blue', 'red', 'draw'] as const as value (value)}
      <label>
        <input type="radio" name="winner" required {value} bind:group={winner} />
        {value === 'draw' ? t('sheet-draw') : t('sheet-victory', { army: armies[value] })}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0 1.4rem;
  }
</style>
