<!-- The screen of a battle: the army, the table, the orders and the log. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Seal from '../dice/Seal.svelte';
  import Coach from '../lesson/Coach.svelte';
  import { LESSON } from '../lesson/lesson';
  import Log from '../log/Log.svelte';
  import { api } from '../net/api';
  import Army from '../orders/Army.svelte';
  import Commit from '../orders/Commit.svelte';
  import { Planner } from '../orders/planner.svelte';
  import Selection from '../orders/Selection.svelte';
  import { pressKey } from '../table/keyboard';
  import { Table } from '../table/table.svelte';
  import TableView from '../table/TableView.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import { named, t, useBook, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import Banners from './Banners.svelte';
  import Briefing from './Briefing.svelte';
  import Header from './Header.svelte';
  import Invitation from './Invitation.svelte';
  import { Playback } from './playback.svelte';
  import Result from './Result.svelte';
  import type { Battle, Session } from './session.svelte';

  const { session, battle }: { session: Session; battle: Battle } = $props();
  const book = $derived(battle.scenario.rulebook);
  useBook(
    () => book,
    (language) => api.battleRules(session.seat.secret, language),
  );
  const planner = $derived(new Planner(session, battle.view, battle.opening?.number));
  const narrator = $derived(new Narrator(words(), battle.scenario));
  const playback = new Playback(() => battle);
  const table = untrack(
    () => new Table(battle.scenario, session.seat.side, playback, () => planner),
  );
  const chosen = $derived(planner.selection[0]);
  /** Which panel a narrow screen shows. */
  let pane = $state<'army' | 'orders'>('orders');

  $effect(() => {
    if (chosen !== undefined) pane = 'orders';
  });

  $effect(() => {
    const { draft } = planner;
    untrack(() => draft.open());
    return () => draft.close();
  });

  $effect(() => {
    const { draft } = planner;
    if (!draft.isPreviewed) untrack(() => void draft.refreshPreview());
  });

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

<div class="field showing-{pane}">
  <Header {session} {battle} {narrator} />
  <div class="army"><Army {table} {narrator} /></div>
  <main>
    {#if battle.scenario.name === LESSON}<Coach {table} {battle} />{/if}
    <div class="table">
      <TableView {table} {narrator} />
      <Banners {table} {narrator} />
    </div>
    <Toolbar {table} />
  </main>
  <div class="tabs">
    {#each ['army', 'orders'] as const as name (name)}
      <button class="caption" aria-pressed={pane === name} onclick={() => (pane = name)}>
        {t(`pane-${name}`)}
      </button>
    {/each}
  </div>
  <aside>
    {#if chosen !== undefined}
      <div class="selection"><Selection {table} {narrator} id={chosen} /></div>
    {/if}
    {#if battle.view.cycle === 0 && battle.opening}
      <div class="briefing stack">
        {#if !session.company.enemy_joined}<Invitation seat={session.seat} />{/if}
        <h2 class="caption">{t('briefing')}</h2>
        {#if session.company.enemy_bot}
          <b>{t('against-bot', { bot: named('bot', session.company.enemy_bot) })}</b>
        {/if}
        <Briefing {narrator} side={session.seat.side} />
      </div>
    {/if}
    {#if battle.reports.length > 1}<div class="log">
        <Log {battle} {table} {narrator}>
          {#snippet seal()}<Seal {battle} verdicts={session.verdicts} />{/snippet}
        </Log>
      </div>{/if}
  </aside>
  <footer class="stack">
    {#if battle.view.outcome}
      <Result {table} {narrator} outcome={battle.view.outcome} />
    {:else}
      <Commit {table} {narrator} />
    {/if}
  </footer>
</div>

<style>
  .field {
    display: grid;
    grid-template:
      'header header header' auto
      'army main aside' minmax(0, 1fr)
      'army main footer' auto
      / 13.5rem minmax(0, 1fr) 22rem;
    height: 100dvh;
  }
  .army {
    grid-area: army;
    overflow-y: auto;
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
    background: radial-gradient(#52443a, var(--desk) 75%);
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
  .tabs {
    grid-area: tabs;
    display: none;
  }
  .tabs button {
    flex: 1;
    padding: 0.6rem;
    text-align: center;
    background: var(--shade);
  }
  .tabs [aria-pressed='true'] {
    color: var(--ink);
    background: none;
    box-shadow: inset 0 2px var(--gold);
  }
  @media (width < 1200px) {
    .field {
      grid-template:
        'header header' auto
        'main tabs' auto
        'main aside' minmax(0, 1fr)
        'main footer' auto
        / minmax(0, 1fr) 20rem;
    }
    .tabs {
      display: flex;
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
  }
</style>
