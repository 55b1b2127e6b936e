<!-- Some battles under a heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section aria-label={title}>
  <h2>{title}</h2>
  <ul>{@render children()}</ul>
</section>

<style>
  section {
    margin-bottom: 1.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: 0.8rem;
    margin-top: 0.5rem;
  }
</style>
