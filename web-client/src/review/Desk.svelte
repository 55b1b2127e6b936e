<!-- The screen of a replay: the table, and beside it the means to question it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Log from '../log/Log.svelte';
  import { centre } from '../table/scene';
  import TableView from '../table/TableView.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t, useBook, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import Actions from './Actions.svelte';
  import Follow from './Follow.svelte';
  import Header from './Header.svelte';
  import { pressKey } from './keys';
  import Markers from './Markers.svelte';
  import Orders from './Orders.svelte';
  import Proofs from './Proofs.svelte';
  import type { Replay } from './replay.svelte';
  import Rolls from './Rolls.svelte';
  import Scrubber from './Scrubber.svelte';
  import { PANES, writeSpot } from './spot';
  import Traces from './Traces.svelte';
  import WhatIf from './WhatIf.svelte';
  import Why from './Why.svelte';

  const { replay }: { replay: Replay } = $props();
  const { table, playback, scenario, review, unit, pane, opening } = $derived(replay);
  useBook(
    () => scenario.rulebook,
    (language) => replay.archive.rules(language),
  );
  const narrator = $derived(new Narrator(words(), scenario));
  let supposing = $state(false);

  /** Milliseconds. Browsers ration how often a page may change its address. */
  const SETTLE = 150;
  $effect(() => {
    if (playback.playing) return;
    const address = `#/replay/${review.id}?${writeSpot(replay.spot)}`;
    const page = location.hash.split('?')[0];
    const note = () =>
      location.hash.split('?')[0] === page && history.replaceState(null, '', address);
    const timer = setTimeout(note, SETTLE);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const [{ planner }, picked] = [table, unit === undefined ? [] : [unit]];
    untrack(() => planner.select(picked));
  });

  $effect(() => {
    const piece = pane === 'follow' && table.scene.pieces.find(({ id }) => id === unit);
    const camera = untrack(() => table.camera);
    if (piece && !camera.shows(centre(piece), -4)) table.look(camera.centredOn(centre(piece)));
  });

  $effect(() => () => playback.pause());

  /** The log has every cycle, and the one on the table may be far down it. */
  function showCycle(log: HTMLElement) {
    if (opening === 0) return;
    const show = () => log.querySelector('details[open]')?.scrollIntoView({ block: 'nearest' });
    const frame = requestAnimationFrame(show);
    return () => cancelAnimationFrame(frame);
  }
</script>

<svelte:window onkeydown={(event) => pressKey(replay, event)} />

<div class="desk">
  <Header {replay} {narrator} />
  <main>
    <div class="table">
      <TableView {table} {narrator} />
      <Traces {replay} />
      {#if replay.trouble}
        <p class="card trouble" role="alert">
          {explain(replay.trouble)}
          <Tool icon="close" label={t('close')} onclick={() => (replay.trouble = undefined)} />
        </p>
      {/if}
    </div>
    <Toolbar {table}><Scrubber {replay} /></Toolbar>
  </main>
  <aside aria-label={t('review-panes')}>
    <div class="tabs">
      {#each PANES as name (name)}
        <button aria-pressed={pane === name} onclick={() => (replay.pane = name)}>
          {t(`review-pane-${name}`)}
        </button>
      {/each}
    </div>
    {#if pane === 'log'}
      <div class="log" {@attach showCycle}>
        <Log
          battle={{ scenario, reports: replay.steps }}
          {table}
          {narrator}
          onrolls={(at, rolls) => replay.unfold(at, rolls)}
        />
      </div>
    {:else}
      {const Pane = $derived(
        { orders: Orders, follow: Follow, markers: Markers, why: Why, checks: Proofs }[pane],
      )}
      {#key pane}<div class="pane stack"><Pane {replay} {narrator} /></div>{/key}
    {/if}
    <Actions {replay} {narrator} onsuppose={() => (supposing = true)} />
  </aside>
</div>
{#if replay.dice}<Rolls {replay} {narrator} dice={replay.dice} />{/if}
{#if supposing}<WhatIf {replay} onclose={() => (supposing = false)} />{/if}

<style>
  .desk {
    display: grid;
    grid-template: 'header header' auto 'main aside' minmax(0, 1fr) / minmax(0, 1fr) 26rem;
    height: 100dvh;
  }
  main {
    grid-area: main;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .table {
    position: relative;
    overflow: hidden;
    background: radial-gradient(#52443a, var(--desk) 75%);
  }
  .trouble {
    position: absolute;
    inset: 0.6rem 0.6rem auto;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    width: fit-content;
    margin: auto;
    padding: 0.4rem 0.8rem;
    border-color: var(--alarm);
    background: #f9e3d3;
  }
  aside {
    grid-area: aside;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .tabs {
    display: flex;
    overflow-x: auto;
    background: var(--shade);
  }
  .tabs button {
    flex: 1 0 auto;
    padding: 0.65rem 0.3rem;
    font-size: 0.92rem;
    font-weight: 600;
    text-align: center;
    color: var(--faint);
    outline-offset: -2px;
  }
  .tabs [aria-pressed='true'] {
    color: var(--ink);
    background: var(--paper);
    box-shadow: inset 0 2px var(--gold);
  }
  .pane {
    position: relative;
    padding: 0.8rem 0.9rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  @media (width < 1200px) {
    .desk {
      grid-template-columns: minmax(0, 1fr) 24.5rem;
    }
  }
  @media (width < 1200px) and (orientation: portrait) {
    .desk {
      grid-template: 'header' auto 'main' minmax(0, 1fr) 'aside' minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
