<!-- For those who have no briefing: says that a battle has house rules, and shows them. -->
<script lang="ts">
  import type { Scenario } from '../generated';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import { t, withWords } from '../words/language.svelte';

  const { scenario }: { scenario: Scenario } = $props();
  let open = $state(false);
</script>

{#if scenario.house_ruled}
  <button class="button" onclick={() => (open = true)}>{t('house-rules')}</button>
{/if}
{#if open}
  <Dialog title={t('house-rules')} onclose={() => (open = false)}>
    <Later part={withWords(import('./Differences.svelte'), 'house')} props={{ scenario }} />
  </Dialog>
{/if}
