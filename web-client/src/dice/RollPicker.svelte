<!-- The rolls of a handful, of which one is being looked into. -->
<script lang="ts">
  import type { Roll } from '../generated';
  import { t } from '../words/language.svelte';
  import Die from './Die.svelte';
  import { read } from './throws';

  let { rolls, roll = $bindable() }: { rolls: Roll[]; roll?: Roll } = $props();
</script>

{#if rolls.length > 1}
  <div class="row" role="group" aria-label={t('review-rolls')}>
    {#each rolls as it, index (it)}
      {const values = $derived(it.faces.map((face) => read(it.test.throw, face)))}
      <button
        class="button"
        aria-label={t('review-roll', { number: index + 1, faces: values.join(' + ') })}
        aria-pressed={it === roll}
        onclick={() => (roll = it)}
      >
        {#each values as value, die (die)}<Die {value} />{/each}
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 0.25rem;
  }
  .button {
    gap: 1px;
    padding: 0.3rem;
  }
</style>
