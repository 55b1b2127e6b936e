<!-- Fields side by side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { across = 2, children }: { across?: number; children: Snippet } = $props();
</script>

<div style:--across={across}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.45rem 0.6rem;
  }
</style>
