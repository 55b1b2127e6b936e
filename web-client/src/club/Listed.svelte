<!-- A listing's items, or why they are not there. It asks again when the reader comes back. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import type { Listing } from './listing.svelte';

  /** One that is `live` changes by other people's doing while he looks. */
  type Props = { listing: Listing<T>; none?: string; live?: boolean; children: Snippet<[T[]]> };
  const { listing, none, live = false, children }: Props = $props();
  /** In milliseconds. */
  const EVERY = 30_000;
  const refresh = () => document.hidden || listing.load();

  $effect(() => {
    if (!live) return;
    const timer = setInterval(refresh, EVERY);
    return () => clearInterval(timer);
  });
</script>

<svelte:window ononline={listing.load} />
<svelte:document onvisibilitychange={refresh} />

{#if listing.trouble}
  <p class="row">
    <span class="alarm" role="alert">{explain(listing.trouble)}</span>
    <button class="button" onclick={listing.load}>{t('try-again')}</button>
  </p>
{:else if !listing.items}
  <p class="faint" role="status">{t('loading')}</p>
{/if}
{#if listing.items?.length}
  {@render children(listing.items)}
{:else if listing.items && none}
  <p class="faint">{none}</p>
{/if}
