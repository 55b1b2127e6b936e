<!-- The rosters that the reader may see, his own first, and the others as they began. -->
<script lang="ts">
  import { t } from '../words/language.svelte';
  import Badge from './Badge.svelte';
  import Download from './Download.svelte';
  import { seatOf } from './forces';
  import Listed from './Listed.svelte';
  import Roster from './Roster.svelte';
  import type { Season } from './season.svelte';

  const { season }: { season: Season } = $props();
  const { campaign, view, names, page } = $derived(season);
  const known = $derived(view.troops.map((it) => seatOf(campaign, it).faction));
  const rank = (faction: number) =>
    faction === page.card.seat?.faction ? 0 : known.includes(faction) ? 1 : 2;
  const factions = $derived(
    [...campaign.factions.keys()].sort((one, other) => rank(one) - rank(other)),
  );
</script>

<div class="stack">
  {#each factions as faction (faction)}
    <h2><Badge {faction} /> {names.faction(faction)}</h2>
    {#if known.includes(faction)}
      <Roster {season} {faction} />
    {:else}
      <div class="card">
        <p>{t('atlas-as-begun')}</p>
        <Listed {campaign} units={campaign.units.filter((it) => it.seat.faction === faction)} />
      </div>
    {/if}
  {/each}
  {#if known.length > 0}
    <p class="row">
      <Download {season} route="rosters.csv" label={t('atlas-rosters-csv')} />
      <span class="faint">{t('atlas-history-hint')}</span>
    </p>
  {/if}
</div>

<style>
  .card {
    padding: 0.6rem 0.8rem;
  }
</style>
