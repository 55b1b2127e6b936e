<!-- A league's matches, round by round. -->
<script lang="ts">
  import { t } from '../../words/language.svelte';
  import type { Season } from '../season.svelte';
  import Battle from './Battle.svelte';
  import Cards from './Cards.svelte';
  import Pairing from './Pairing.svelte';

  const { season }: { season: Season } = $props();
  const { campaign, names, view, setting } = $derived(season);
</script>

{#each setting.fixtures.slice(0, view.last_turn) as pairs, round (round)}
  {const battles = $derived(view.battles.filter((it) => it.turn === round + 1))}
  {const playing = $derived(pairs.flatMap(({ blue, red }) => [blue, red]))}
  {const resting = $derived([...campaign.factions.keys()].filter((it) => !playing.includes(it)))}
  <Cards title={names.turn(round + 1)}>
    {#each battles as battle (battle.number)}
      <Battle {season} {battle} />
    {:else}
      {#each pairs as { blue, red } (blue)}
        <li class="card"><Pairing {names} sides={{ blue: [blue], red: [red] }} /></li>
      {/each}
    {/each}
    {#if resting.length > 0}
      <li class="faint">{t('atlas-rests', { factions: names.factions(resting) })}</li>
    {/if}
  </Cards>
{/each}

<style>
  li {
    padding: 0.6rem 1rem;
  }
</style>
