<script lang="ts">
  import type { FactionId } from '../generated';
  import { t, words } from '../words/language.svelte';
  import Badge from './Badge.svelte';
  import Download from './Download.svelte';
  import type { Season } from './season.svelte';
  import Wide from './Wide.svelte';

  const { season }: { season: Season } = $props();
  const { campaign, view, names, page } = $derived(season);
  const hasAllies = $derived(campaign.factions.some((it) => it.alliance !== null));
  const { league } = $derived(page.card);
  const playersOf = (faction: FactionId) =>
    page.seats.filter((it) => it.seat.faction === faction).flatMap((it) => it.member?.name ?? []);
</script>

<div class="stack">
  <Wide label={t('atlas-tab-standings')}>
    <thead>
      <tr>
        <th scope="col">{t('atlas-faction')}</th>
        <th scope="col">{t('atlas-rank')}</th>
        <th scope="col">{t('atlas-points')}</th>
        {#if hasAllies}<th scope="col">{t('atlas-with-allies')}</th>{/if}
        <th scope="col">{t('atlas-wins')}</th>
        <th scope="col">{t('atlas-draws')}</th>
        <th scope="col">{t('atlas-losses')}</th>
        <th scope="col">{t(league ? 'atlas-margin' : 'atlas-places')}</th>
      </tr>
    </thead>
    <tbody>
      {#each view.standings as row (row.faction)}
        <tr>
          <th scope="row" aria-label={names.faction(row.faction)}>
            <b class="prose"><Badge faction={row.faction} /> {names.faction(row.faction)}</b>
            <small class="faint">{playersOf(row.faction).join(', ')}</small>
          </th>
          <td><span class={{ first: page.winners.includes(row.faction) }}>{row.rank}</span></td>
          <td><b>{words().number(row.points)}</b></td>
          {#if hasAllies}<td>{words().number(row.total)}</td>{/if}
          <td>{row.won}</td>
          <td>{row.drawn}</td>
          <td>{row.lost}</td>
          <td>{league ? words().signed(row.margin) : row.places}</td>
        </tr>
      {/each}
    </tbody>
  </Wide>
  <p class="row"><Download {season} route="standings.csv" label={t('atlas-standings-csv')} /></p>
</div>

<style>
  b.prose {
    font-weight: 700;
  }
  small {
    display: block;
  }
  .first {
    display: inline-grid;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border: 3px double var(--ink);
    border-radius: 50%;
    font-weight: 600;
    background: var(--gold);
  }
</style>
