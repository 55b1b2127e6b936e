<!-- The battles in which this browser has a seat: those that wait for its orders first. -->
<script lang="ts">
  import type { Summary } from '../generated';
  import { battleLink } from '../net/seats';
  import { t } from '../words/language.svelte';
  import MyBattle from './MyBattle.svelte';
  import { byUrgency } from './standing';

  const { summaries }: { summaries: Summary[] } = $props();
  const FEW = 6;
  let showsAll = $state(false);
  const sorted = $derived(summaries.toSorted(byUrgency));
</script>

<ul>
  {#each showsAll ? sorted : sorted.slice(0, FEW) as summary (battleLink(summary))}
    <li><MyBattle {summary} /></li>
  {/each}
</ul>
{#if sorted.length > FEW}
  <button class="button" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
    {t(showsAll ? 'start-fewer' : 'start-all', { battles: sorted.length })}
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.6rem;
  }
  button {
    margin-top: 0.6rem;
  }
</style>
