<!-- A sentence with its units' names in their colours, so that the log can be skimmed. -->
<script lang="ts">
  import type { Narrator } from '../words/narrator';
  import { phrasesOf } from './phrases';

  const { text, units, narrator }: { text: string; units: number[]; narrator: Narrator } = $props();
  const names = $derived(new Map(units.map((id) => [narrator.unitOfSide(id), id])));
</script>

{#each phrasesOf(text, [...names.keys()]) as phrase, index (index)}
  {const side = $derived(narrator.scenario.muster[names.get(phrase) ?? -1]?.side)}
  {#if side}<b class={side}>{phrase}</b>{:else}{phrase}{/if}
{/each}

<style>
  b {
    color: var(--coat);
  }
</style>
