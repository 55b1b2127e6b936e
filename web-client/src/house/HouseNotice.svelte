<!-- Says that a scenario has house rules, and fetches them when they are asked for. -->
<script lang="ts">
  import type { Scenario } from '../generated';
  import Later from '../ui/Later.svelte';
  import { t, withWords } from '../words/language.svelte';

  let { scenario, open = false }: { scenario: Scenario; open?: boolean } = $props();
</script>

{#if scenario.house_ruled}
  <details bind:open>
    <summary>{t('house-rules')}</summary>
    {#if open}
      <Later part={withWords(import('./Differences.svelte'), 'house')} props={{ scenario }} />
    {/if}
  </details>
{/if}

<style>
  details {
    margin-bottom: 0.4rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--gold);
  }
  summary {
    padding: 0.2rem 0;
    font-weight: 600;
  }
</style>
