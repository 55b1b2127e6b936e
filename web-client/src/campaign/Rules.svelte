<!-- What the campaign is, and the terms on which it is played. -->
<script lang="ts">
  import { local, t } from '../words/language.svelte';
  import HouseRules from './HouseRules.svelte';
  import type { Season } from './season.svelte';

  const { season }: { season: Season } = $props();
  const { campaign, page } = $derived(season);
  const { victory, draw, recovery, escape, promotion } = $derived(campaign.terms);
  const terms = $derived(
    page.card.league
      ? { rounds: page.card.last_turn, victory, draw }
      : {
          turns: page.card.last_turn,
          victory,
          draw,
          recovery: `${recovery}+`,
          escape: `${escape}+`,
          promotion,
        },
  );
  const { format } = $derived(campaign);
</script>

<div class="stack">
  <p class="prose">{local(campaign.description)}</p>
  <HouseRules {season} />
  <table aria-label={t('atlas-terms')}>
    <tbody>
      {#each Object.entries(terms) as [term, value] (term)}
        <tr><th scope="row">{t(`atlas-term-${term}`)}</th><td><b>{value}</b></td></tr>
      {/each}
      {#if 'league' in format}
        <tr>
          <th scope="row">{t('atlas-term-scenarios')}</th>
          <td>{format.league.scenarios.map((it) => local(it.title)).join('; ')}</td>
        </tr>
      {/if}
    </tbody>
  </table>
  {#if 'map' in format}
    <p>{t('atlas-how')}</p>
    <p><a href="#/rules/{format.map.blank.rulebook}">{t('rulebook')}</a></p>
  {/if}
</div>

<style>
  div {
    max-width: 46rem;
  }
</style>
