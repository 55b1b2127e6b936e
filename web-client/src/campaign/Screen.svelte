<!-- A campaign's heading, what its reader must do, and its tabs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { now } from '../clock/now';
  import { countdown, instant } from '../clock/time';
  import { campaignLink } from '../club/links';
  import { keepFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import Later from '../ui/Later.svelte';
  import Page from '../ui/Page.svelte';
  import { local, t, useBook, withWords, words } from '../words/language.svelte';
  import Armies from './Armies.svelte';
  import Badge from './Badge.svelte';
  import Battles from './battles/Battles.svelte';
  import Fixtures from './battles/Fixtures.svelte';
  import Chronicle from './Chronicle.svelte';
  import { colourOf } from './colours';
  import { dutyOf } from './duty';
  import { Draft } from './orders/draft.svelte';
  import Theatre from './orders/Theatre.svelte';
  import Players from './Players.svelte';
  import Rules from './Rules.svelte';
  import type { Season } from './season.svelte';
  import Standings from './Standings.svelte';
  import Tabs from './Tabs.svelte';
  import Tidings from './Tidings.svelte';

  const { season, first }: { season: Season; first?: string } = $props();
  const draft = untrack(() => new Draft(season));
  const { campaign, names, page } = $derived(season);
  const { card } = $derived(page);
  const language = $derived(words().language);
  const duty = $derived(dutyOf(page, names));
  const tabs = $derived([
    ...(card.stage === 'lobby' ? ['players'] : []),
    card.league ? 'fixtures' : 'map',
    ...(card.stage === 'lobby'
      ? []
      : ['battles', ...(card.league ? [] : ['armies']), 'standings', 'chronicle', 'players']),
    'rules',
    ...(card.has_desk || page.may.appoint ? ['desk'] : []),
  ]);
  let wanted = $state(untrack(() => first));
  const tab = $derived(tabs.find((it) => it === wanted) ?? tabs[0] ?? '');
  const stage = $derived.by(() => {
    if (card.stage !== 'running')
      return t(card.stage === 'over' ? 'atlas-over' : 'atlas-not-begun');
    // A league's round is fought once it is opened, and a map's turn is ordered before it is played.
    const turn = Math.min(Math.max(card.turn + (card.league ? 0 : 1), 1), card.last_turn);
    return t('atlas-turn-of', { turn: names.turn(turn), last: card.last_turn });
  });

  function show(next: string) {
    wanted = next;
    history.replaceState(null, '', campaignLink(season.id, next));
  }

  const format = untrack(() => campaign.format);
  useBook(() => ('map' in format ? format.map.blank.rulebook : 'napoleonic'));
  $effect(() => season.follow());
</script>

<!-- A slip of the hand must not close the only copy of some orders. -->
<svelte:window onbeforeunload={(event) => draft.isSaved || event.preventDefault()} />

<Page title={`${duty.urgent ? '● ' : ''}${local(card.title)}`}>
  <div class="screen" style:--coat={card.seat && colourOf(card.seat.faction)}>
    <div class="heading">
      <h1>{local(card.title)}</h1>
      <b>{stage}</b>
      {#if card.seat}<span><Badge faction={card.seat.faction} /> {names.seat(card.seat)}</span>{/if}
      {#if card.deadline}
        <span class="deadline">
          <Icon name="clock" />
          {t(card.league ? 'atlas-next-round' : 'atlas-deadline', {
            at: instant(card.deadline, language),
          })}
          <b role="timer">{countdown(card.deadline - now(), language)}</b>
        </span>
      {/if}
    </div>
    <div class={['duty', { urgent: duty.urgent, prose: card.stage === 'over' }]}>
      <p role="status">{duty.text}</p>
      {#if duty.tab && duty.tab !== tab}
        {const to = $derived(duty.tab)}
        <button class="button" onclick={() => show(to)}>
          {t(`atlas-tab-${to}`)}
          <Icon name="arrow" />
        </button>
      {/if}
    </div>
    <Tidings {season} here={campaignLink(season.id, tab)} />
    <Tabs {tabs} {tab} {show} />
    <div
      id="campaign-panel"
      role="tabpanel"
      aria-label={t(`atlas-tab-${tab}`)}
      tabindex="-1"
      {@attach keepFocus}
    >
      {#if tab === 'map'}
        <Theatre {season} {draft} />
      {:else if tab === 'fixtures'}
        <Fixtures {season} />
      {:else if tab === 'battles'}
        <Battles {season} />
      {:else if tab === 'armies'}
        <Armies {season} />
      {:else if tab === 'standings'}
        <Standings {season} />
      {:else if tab === 'chronicle'}
        <Chronicle {season} />
      {:else if tab === 'players'}
        <Players {season} />
      {:else if tab === 'rules'}
        <Rules {season} />
      {:else if tab === 'desk'}
        <Later
          part={withWords(import('../desk/Desk.svelte'), 'desk', 'terms')}
          props={{ season }}
        />
      {/if}
    </div>
  </div>
</Page>

<style>
  .screen {
    margin: -1rem 0 -3rem;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1.2rem;
    align-items: baseline;
  }
  h1 {
    min-width: 0;
    font-size: clamp(1.6rem, 5vw, 2rem);
    overflow-wrap: anywhere;
  }
  .deadline b {
    margin-left: 0.4rem;
    font-variant-numeric: tabular-nums;
  }
  .duty {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2.3rem;
    margin-top: 0.5rem;
    padding: 0.2rem 0.3rem 0.2rem 0.7rem;
    border-left: 3px solid var(--faint);
    background: var(--shade);
  }
  .duty button {
    flex: none;
    font:
      1rem 'Source Sans 3',
      sans-serif;
  }
  .urgent {
    border-color: var(--gold);
    font-weight: 600;
    background: #f5e1ab;
  }
  @media (width >= 800px) {
    .deadline {
      margin-left: auto;
    }
  }
</style>
