<!-- The screen of a replay: the table, and beside it the means to question it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import HouseButton from '../house/HouseButton.svelte';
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
  import Screen from './Screen.svelte';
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

<Screen
  panes={PANES}
  bind:pane={() => pane, (name) => (replay.pane = name)}
  label={t('review-panes')}
  fills={pane === 'log'}
>
  {#snippet head()}<Header {replay} {narrator} />{/snippet}
  {#snippet cloth()}
    <TableView {table} {narrator} />
    <Traces {replay} />
    {#if replay.trouble}
      <p class="card trouble" role="alert">
        {explain(replay.trouble)}
        <Tool icon="close" label={t('close')} onclick={() => (replay.trouble = undefined)} />
      </p>
    {/if}
  {/snippet}
  {#snippet below()}<Toolbar {table}><Scrubber {replay} /></Toolbar>{/snippet}
  {#snippet tab(name)}{t(`review-pane-${name}`)}{/snippet}
  {#if pane === 'log'}
    <div class="log" {@attach showCycle}>
      <Log
        battle={{ scenario, reports: replay.steps }}
        {table}
        {narrator}
        onrolls={(at, rolls) => replay.unfold(at, rolls)}
      >
        <HouseButton {scenario} />
      </Log>
    </div>
  {:else}
    {const Pane = $derived(
      { orders: Orders, follow: Follow, markers: Markers, why: Why, checks: Proofs }[pane],
    )}
    <Pane {replay} {narrator} />
  {/if}
  {#snippet foot()}<Actions {replay} {narrator} onsuppose={() => (supposing = true)} />{/snippet}
</Screen>
{#if replay.dice}<Rolls {replay} {narrator} dice={replay.dice} />{/if}
{#if supposing}<WhatIf {replay} onclose={() => (supposing = false)} />{/if}

<style>
  .log {
    height: 100%;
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
</style>
