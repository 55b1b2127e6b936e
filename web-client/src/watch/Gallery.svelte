<!-- A spectator's screen: the table and the log, as far as both sides see them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Bar from '../battle/Bar.svelte';
  import { follow } from '../battle/follow.svelte';
  import type { Notice } from '../generated';
  import HouseButton from '../house/HouseButton.svelte';
  import Log from '../log/Log.svelte';
  import type { Trouble } from '../net/api';
  import { Planner } from '../orders/planner.svelte';
  import { resultLink } from '../review/links';
  import { pressKey } from '../table/keyboard';
  import { Table } from '../table/table.svelte';
  import TableView from '../table/TableView.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import { local, t, useBook, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import type { Watched } from './spectator.svelte';

  type Props = { battle: Watched; notices: Notice[]; outage?: Trouble };
  const { battle, notices, outage }: Props = $props();
  const { scenario, view } = $derived(battle);
  const book = $derived(scenario.rulebook);
  useBook(() => book);
  const narrator = $derived(new Narrator(words(), scenario));
  const planner = $derived(new Planner(view));
  const playback = follow(() => battle);
  const table = untrack(() => new Table(scenario, 'blue', playback, () => planner));
  table.onpick = (piece) => (table.lit = piece ? [piece.id] : []);

  // The umpire may add a unit, or change the weather.
  $effect.pre(() => {
    table.scenario = scenario;
  });
</script>

<svelte:head><title>{local(scenario.title)} · Tinfield</title></svelte:head>
<svelte:window onkeydown={(event) => pressKey(table, event)} />

<div class="gallery">
  <header>
    <Bar title={local(scenario.title)}>
      <b role="status">
        {t('cycle-of', { cycle: table.view.cycle, cycles: scenario.cycles ?? 0 })}
      </b>
      <LanguageSwitch />
    </Bar>
  </header>
  <main>
    <div class="table"><TableView {table} {narrator} /></div>
    <Toolbar {table} />
  </main>
  <aside>
    <div class="note stack">
      {#if table.view.outcome}
        <a class="button large primary" href={resultLink(battle.id)}>{t('watch-over')}</a>
      {:else if outage}
        <p class="alarm" role="alert">{explain(outage)}</p>
      {:else}
        <p>{t('watch-lead')}</p>
      {/if}
    </div>
    <Log {battle} {notices} {table} {narrator}><HouseButton {scenario} /></Log>
  </aside>
</div>

<style>
  .gallery {
    display: grid;
    grid-template: 'header header' auto 'main aside' minmax(0, 1fr) / minmax(0, 1fr) 22rem;
    height: 100dvh;
  }
  header {
    grid-area: header;
  }
  header b {
    margin-right: auto;
  }
  main {
    grid-area: main;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .table {
    position: relative;
    overflow: hidden;
    background: var(--desk);
  }
  aside {
    grid-area: aside;
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .note {
    padding: 0.6rem 0.9rem;
    background: var(--shade);
  }
  @media (width < 1200px) and (orientation: portrait) {
    .gallery {
      grid-template: 'header' auto 'main' minmax(0, 3fr) 'aside' minmax(0, 2fr) / minmax(0, 1fr);
    }
  }
</style>
