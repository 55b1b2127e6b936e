<!-- The page of somebody who is not in yet: one card, under the club's name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Page from '../ui/Page.svelte';
  import { club } from './club.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<Page {title}>
  <div class="card stack">
    <div>
      {#if club.known?.name}<p class="caption">{club.known.name}</p>{/if}
      <h1>{title}</h1>
    </div>
    {@render children()}
  </div>
</Page>

<style>
  .card {
    max-width: 28rem;
    margin: 4vh auto;
    padding: 1.8rem clamp(1.2rem, 5vw, 2.2rem) 2rem;
    outline: 1px solid var(--rule);
    outline-offset: -7px;
    box-shadow: 0 2px 10px rgb(60 40 10 / 0.08);
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 2rem;
    font-weight: 400;
  }
</style>
