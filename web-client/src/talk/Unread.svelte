<script lang="ts">
  import { t } from '../words/language.svelte';

  const { count }: { count: number } = $props();
</script>

{#if count > 0}
  <b><span aria-hidden="true">{count}</span><span class="unseen">{t('unread', { count })}</span></b>
{/if}

<style>
  b {
    position: relative;
    display: inline-block;
    min-width: 1.25rem;
    padding: 0 0.3rem;
    border-radius: 1rem;
    font-size: 0.8rem;
    line-height: 1.25rem;
    letter-spacing: 0;
    text-align: center;
    color: var(--cream);
    background: var(--alarm);
  }
</style>
