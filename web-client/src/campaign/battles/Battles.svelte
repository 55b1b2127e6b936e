<!-- The campaign's battles: the reader's own first, and the newest first. -->
<script lang="ts">
  import type { BattleView } from '../../generated';
  import { t } from '../../words/language.svelte';
  import { fights } from '../duty';
  import type { Season } from '../season.svelte';
  import Battle from './Battle.svelte';
  import Cards from './Cards.svelte';

  const { season }: { season: Season } = $props();
  const battles = $derived([...season.view.battles].reverse());

  function groupOf({ open, number }: BattleView) {
    const live = season.page.battles[number];
    return !open ? 'past' : live && fights(live) ? 'yours' : 'open';
  }
</script>

{#each ['yours', 'open', 'past'] as group (group)}
  {const some = $derived(battles.filter((it) => groupOf(it) === group))}
  {#if some.length > 0}
    <Cards title={t(`atlas-battles-${group}`)}>
      {#each some as battle (battle.number)}<Battle {season} {battle} />{/each}
    </Cards>
  {/if}
{/each}
{#if battles.length === 0}<p class="prose faint">{t('atlas-battles-none')}</p>{/if}
