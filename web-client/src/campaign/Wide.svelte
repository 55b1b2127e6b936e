<!-- A table that scrolls sideways on a narrow screen, by keyboard too, under its first column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card" role="group" aria-label={label} tabindex="0">
  <table aria-label={label}>{@render children()}</table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }
  table {
    width: 100%;
  }
  table :global(thead th) {
    font-size: 0.85rem;
    white-space: nowrap;
    color: var(--faint);
  }
  table :global(tr > :first-child) {
    position: sticky;
    left: 0;
    min-width: 9.5rem;
    padding-left: 0.8rem;
    background: var(--cream);
  }
</style>
