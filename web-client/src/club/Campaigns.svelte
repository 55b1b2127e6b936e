<!-- The club's campaigns: those that wait for the reader first. -->
<script lang="ts">
  import { instant } from '../clock/time';
  import type { Account, CampaignCard, Summary } from '../generated';
  import { json } from '../net/api';
  import { isTurn } from '../start/standing';
  import Icon from '../ui/Icon.svelte';
  import { local, t, words } from '../words/language.svelte';
  import { byUrgency, standingOf } from './cards';
  import { campaignLink, NEW_CAMPAIGN } from './links';
  import Listed from './Listed.svelte';
  import { Listing } from './listing.svelte';
  import Section from './Section.svelte';

  const { me, battles }: { me: Account; battles: Summary[] } = $props();
  const FEW = 6;
  const listing = new Listing(() => json<CampaignCard[]>('campaigns'));
  let showsAll = $state(false);
  const mayStart = $derived(me.role !== 'member');
  const fought = $derived(battles.filter(isTurn).map(({ sitting }) => sitting.campaign));
  const marked = (card: CampaignCard) => ({ ...card, isFighting: fought.includes(card.id) });
</script>

<Section title={t('club-campaigns')}>
  {#snippet tools()}
    {#if mayStart}
      <a class="button" href={NEW_CAMPAIGN}><Icon name="plus" />{t('club-new-campaign')}</a>
    {/if}
  {/snippet}
  <Listed {listing} none={t(mayStart ? 'club-no-campaigns-yours' : 'club-no-campaigns')} live>
    {#snippet children(cards)}
      <ul>
        {#each cards
          .map(marked)
          .toSorted(byUrgency)
          .slice(0, showsAll ? undefined : FEW) as card (card.id)}
          {const { stage, turn, last_turn, deadline, seats, free_seats } = $derived(card)}
          {const standing = $derived(standingOf(card))}
          <li>
            <a class={['card', standing]} href={campaignLink(card.id)}>
              <h3>{local(card.title)}</h3>
              <b>{t(`club-campaign-${standing}`)}</b>
              <p>
                {#if stage === 'lobby'}
                  {t('club-seats-taken', { taken: seats - free_seats, seats })}
                {:else}
                  {t(card.league ? 'club-round' : 'club-turn', {
                    turn: Math.min(stage === 'over' || card.league ? turn : turn + 1, last_turn),
                    last: last_turn,
                  })}
                {/if}
                {#if card.seat}· {t('club-you-play')}{/if}
              </p>
              {#if deadline && stage === 'running'}
                <p class="small"><Icon name="clock" /> {instant(deadline, words().language)}</p>
              {/if}
              <p class="small faint">{t('club-run-by', { name: card.coordinator.name })}</p>
            </a>
          </li>
        {/each}
      </ul>
      {#if cards.length > FEW}
        <p>
          <button class="button" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
            {t(showsAll ? 'start-fewer' : 'start-all', { battles: cards.length })}
          </button>
        </p>
      {/if}
    {/snippet}
  </Listed>
</Section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.6rem;
  }
  .card {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.2rem 0.8rem;
    align-content: start;
    align-items: baseline;
    height: 100%;
    padding: 0.7rem 0.9rem;
    border-left: 4px solid var(--green);
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  .card:hover {
    box-shadow: var(--lift);
  }
  .over {
    border-left-color: var(--rule);
  }
  .card p {
    grid-column: 1 / -1;
  }
  .small {
    font-size: 0.85rem;
  }
  b {
    font-size: 0.9rem;
  }
  :is(.due, .battle, .vacant) b {
    padding: 0 0.4rem;
    border-radius: 3px;
    background: #f5d88d;
  }
</style>
