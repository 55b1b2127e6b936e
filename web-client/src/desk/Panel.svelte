<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { title: string; count?: number; urgent?: boolean; children: Snippet };
  const { title, count, urgent = false, children }: Props = $props();
</script>

<section class={['card', 'stack', { urgent }]} aria-label={title}>
  <h2>
    {title}
    {#if count}<span class="faint">{count}</span>{/if}
  </h2>
  {@render children()}
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.9rem 1.1rem;
    overflow-wrap: anywhere;
  }
  .urgent {
    border-left: 4px solid var(--gold);
  }
  h2 {
    font-size: 1.35rem;
  }
  span {
    margin-left: 0.3rem;
    font-weight: 400;
  }
</style>
