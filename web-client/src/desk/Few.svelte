<!-- The first few of a list that may be long, and the rest a page at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '../words/language.svelte';

  type Props = { items: Item[]; first: number; key: (item: Item) => string | number };
  const { items, first, key, row }: Props & { row: Snippet<[Item]> } = $props();
  const PAGE = 50;
  let more = $state(0);
  const hidden = $derived(items.length - first - more);
</script>

<ul>
  {#each items.slice(0, first + more) as item (key(item))}<li>{@render row(item)}</li>{/each}
</ul>
{#if hidden > 0}
  <p>
    <button class="button" onclick={() => (more += PAGE)}>{t('desk-more', { hidden })}</button>
  </p>
{/if}

<style>
  li {
    padding: 0.5rem 0;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
</style>
