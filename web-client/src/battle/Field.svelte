<!-- The screen of a battle: the army, the table, the orders and the log. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Roll } from '../generated';
  import { LESSON } from '../lesson/lesson';
  import Log from '../log/Log.svelte';
  import { api } from '../net/api';
  import Army from '../orders/Army.svelte';
  import Commit from '../orders/Commit.svelte';
  import { usePlanner } from '../orders/outbox.svelte';
  import Selection from '../orders/Selection.svelte';
  import { pressKey } from '../table/keyboard';
  import { Table } from '../table/table.svelte';
  import TableView from '../table/TableView.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import { focusOnArrival, keepFocus } from '../ui/focus';
  import Later from '../ui/Later.svelte';
  import Tool from '../ui/Tool.svelte';
  import { named, t, useBook, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import Announcer from './Announcer.svelte';
  import Banners from './Banners.svelte';
  import Briefing from './Briefing.svelte';
  import Header from './Header.svelte';
  import Invitation from './Invitation.svelte';
  import { Playback } from './playback.svelte';
  import Proofs from './Proofs.svelte';
  import type { Battle, Session } from './session.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import Tabs, { type Height, type Pane } from './Tabs.svelte';

  const { session, battle }: { session: Session; battle: Battle } = $props();
  const book = $derived(battle.scenario.rulebook);
  useBook(
    () => book,
    (language) => api.battleRules(session.seat.secret, language),
  );
  const current = usePlanner(
    () => session,
    () => battle,
  );
  const planner = $derived(current());
  const narrator = $derived(new Narrator(words(), battle.scenario));
  const playback = new Playback(() => battle);
  const table = untrack(
    () => new Table(battle.scenario, session.seat.side, playback, () => planner),
  );
  const chosen = $derived(planner.selection[0]);
  const hasLog = $derived(battle.reports.length > 1);
  const isLesson = $derived(battle.scenario.name === LESSON);
  /** The briefing stays until there is a cycle in the log to take its place. */
  const isBriefed = $derived.by(() => {
    const { cycle } = battle.view;
    return battle.opening && (cycle === 0 || (cycle === 1 && chosen === undefined && !isLesson));
  });
  let isArmyShown = $state(true);
  let pane = $state<Pane>('orders');
  let height = $state<Height>('half');
  let doubted = $state.raw<{ opening: number; rolls: Roll[] }>();

  async function skipTo(part: string) {
    [pane, height] = ['orders', 'half'];
    await tick();
    document.getElementById(part)?.focus();
  }

  /** A unit that is picked has its orders shown, wherever the panel was. */
  function showChosen(panel: HTMLElement) {
    if (chosen === undefined) return;
    pane = 'orders';
    panel.scrollTo(0, 0);
  }

  let watched = untrack(() => battle.reports.length);
  $effect.pre(() => {
    const { length } = battle.reports;
    untrack(() => {
      const fresh = playback.cycles.find((number) => number >= watched);
      if (fresh && prefersReducedMotion.current) playback.finish();
      else if (fresh) playback.play(fresh);
      watched = length;
    });
  });

  $effect(() => () => playback.pause());
</script>

<svelte:window onkeydown={(event) => pressKey(table, event)} />

<div
  class={['field', `showing-${pane}`, height, { wide: !isArmyShown }]}
  tabindex="-1"
  {@attach focusOnArrival}
>
  <Shortcuts parts={['orders', ...(hasLog ? ['log'] : []), 'commit']} go={skipTo} />
  <Header {session} {battle} {narrator} />
  <div class="army"><Army {table} {narrator} /></div>
  <main>
    {#if isLesson}<Later
        part={import('../lesson/Coach.svelte')}
        props={{ table, battle, seat: session.seat }}
      />{/if}
    <div class="table">
      <TableView {table} {narrator} />
      <span class="fold">
        <Tool
          icon={isArmyShown ? 'back' : 'on'}
          label={t('pane-army-list')}
          aria-expanded={isArmyShown}
          onclick={() => (isArmyShown = !isArmyShown)}
        />
      </span>
      <Banners {session} {table} {narrator} />
    </div>
    <Toolbar {table} />
    <Announcer {battle} {narrator} />
  </main>
  <Tabs bind:pane bind:height />
  <aside
    id="orders"
    tabindex="-1"
    aria-label={t('pane-orders')}
    {@attach keepFocus}
    {@attach showChosen}
  >
    {#if chosen !== undefined}
      <div class="selection"><Selection {table} {narrator} id={chosen} /></div>
    {/if}
    {#if isBriefed}
      <div class="briefing stack">
        {#if !session.company.enemy_joined}<Invitation seat={session.seat} />{/if}
        <h2 class="caption">{t('briefing')}</h2>
        {#if session.company.enemy_bot}
          <b>{t('against-bot', { bot: named('bot', session.company.enemy_bot) })}</b>
        {/if}
        <Briefing {narrator} side={session.seat.side} />
      </div>
    {/if}
    {#if hasLog}
      <div class="log">
        <Log
          {battle}
          {table}
          {narrator}
          onrolls={(opening, rolls) => (doubted = { opening, rolls })}
        />
      </div>
    {/if}
  </aside>
  <footer id="commit" class="stack" tabindex="-1" {@attach keepFocus}>
    {#if battle.view.outcome}
      <Later
        part={import('./Result.svelte')}
        props={{ table, narrator, seat: session.seat, outcome: battle.view.outcome }}
      />
    {:else}
      <Commit {table} {narrator} />
    {/if}
  </footer>
</div>
{#if doubted}
  <Proofs
    id={session.seat.battle}
    reports={battle.reports}
    {...doubted}
    onclose={() => (doubted = undefined)}
  />
{/if}

<style>
  .field {
    display: grid;
    grid-template:
      'header header header' auto
      'army main aside' minmax(0, 1fr)
      'army main footer' auto
      / var(--army, 13.6rem) minmax(0, 1fr) 22rem;
    height: 100dvh;
  }
  .field:lang(ru) {
    --army: 15rem;
  }
  .army {
    grid-area: army;
    overflow-y: auto;
  }
  /* Layers of their own, which need no painting as the table plays. */
  .army,
  aside {
    position: relative;
    background: var(--paper);
    will-change: scroll-position;
  }
  main {
    grid-area: main;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .table {
    flex: 1;
    min-height: 0;
    position: relative;
    overflow: hidden;
    background: var(--desk);
  }
  aside {
    grid-area: aside;
    display: flex;
    flex-direction: column;
    overflow-y: auto;
  }
  .selection {
    border-bottom: 1px solid var(--rule);
    background: var(--cream);
  }
  .briefing {
    padding: 0.9rem;
  }
  .log {
    flex: 1 0 11rem;
    min-height: 0;
  }
  footer {
    grid-area: footer;
    gap: 0.4rem;
    padding: 0.6rem 0.9rem;
    border-top: 1px solid var(--rule);
    background: var(--shade);
  }
  .fold {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: 0 0 4px;
    background: var(--paper);
  }
  @media (width >= 1200px) {
    .field.wide {
      --army: 0px;
    }
    .wide .army {
      display: none;
    }
  }
  @media (width < 1200px) {
    .fold {
      display: none;
    }
    .field {
      grid-template:
        'header header' auto
        'main tabs' auto
        'main aside' minmax(0, 1fr)
        'main footer' auto
        / minmax(0, 1fr) 22rem;
    }
    .army {
      grid-area: aside;
    }
    .showing-orders .army,
    .showing-army aside {
      display: none;
    }
  }
  @media (width < 1200px) and (orientation: portrait) {
    .field {
      grid-template:
        'header' auto
        'main' minmax(0, 2fr)
        'tabs' auto
        'aside' minmax(0, 1fr)
        'footer' auto
        / minmax(0, 1fr);
    }
    .tall {
      grid-template-rows: auto minmax(0, 1fr) auto minmax(0, 2fr) auto;
    }
    .folded {
      grid-template-rows: auto minmax(0, 1fr) auto 0 auto;
    }
    .folded .army,
    .folded aside {
      display: none;
    }
    /* One scroll for the panel: a second one inside it would leave the log a slit. */
    .log {
      flex: none;
    }
  }
</style>
