<!-- One card over the table. One that `asks` for something, or is `grave`, interrupts a screen reader. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';

  type Props = { grave?: boolean; asks?: boolean; onclose?: () => void; children: Snippet };
  const { grave = false, asks = false, onclose, children }: Props = $props();
</script>

<div class={['card', { grave, asks }]} role={grave || asks ? 'alert' : 'status'}>
  <div class="row">{@render children()}</div>
  {#if onclose}<Tool icon="close" label={t('close')} onclick={onclose} />{/if}
</div>

<style>
  .card {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    max-width: min(100%, 42rem);
    padding: 0.4rem 0.8rem;
    box-shadow: var(--lift);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .row {
    gap: 0.3rem 0.6rem;
    justify-content: center;
  }
  .asks {
    border-color: var(--gold);
  }
  .grave {
    border-color: var(--alarm);
    background: #f9e3d3;
  }
</style>
