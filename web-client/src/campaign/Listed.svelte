<!-- Some units as the campaign's file lists them, which is public. -->
<script lang="ts">
  import { isTroops } from '../armies';
  import type { Campaign, CampaignListing } from '../generated';
  import { local, named, t, words } from '../words/language.svelte';

  const { campaign, units }: { campaign: Campaign; units: CampaignListing[] } = $props();
  const troops = $derived(units.filter(({ muster }) => isTroops(muster.kind)));
  const figures = $derived(troops.reduce((sum, it) => sum + it.muster.figures, 0));

  function facts(listing: CampaignListing) {
    const { muster, at, arrives } = listing;
    const grade =
      words().book === 'medieval'
        ? `${t('atlas-spirit')} ${muster.courage}`
        : `${t('atlas-class')} ${muster.class}`;
    return [
      muster.kind !== 'dummy' && named('kind', muster.kind),
      isTroops(muster.kind) && grade,
      at !== null && local(campaign.places[at]?.name),
      arrives && t('atlas-arrives', { turn: arrives }),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<details>
  <summary class="faint">{t('atlas-starting-army', { units: troops.length, figures })}</summary>
  <ul>
    {#each units as it (it.muster.key)}
      <li>
        <span>{local(it.muster.name)} <small class="faint">{facts(it)}</small></span>
        {#if isTroops(it.muster.kind)}<b>{it.muster.figures}</b>{/if}
      </li>
    {/each}
  </ul>
</details>

<style>
  summary {
    padding: 0.2rem 0;
  }
  li {
    display: flex;
    gap: 0.6rem;
    justify-content: space-between;
    padding: 0.1rem 0 0.1rem 1rem;
  }
</style>
