<!-- A table of its own, over the real one, on which both sides are ordered and nothing counts. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Order, Scenario, Side, View } from '../generated';
  import Log from '../log/Log.svelte';
  import Army from '../orders/Army.svelte';
  import Selection from '../orders/Selection.svelte';
  import Slips from '../orders/Slips.svelte';
  import type { Ask } from '../orders/staff';
  import Undo from '../orders/Undo.svelte';
  import { pressKey } from '../table/keyboard';
  import { Table } from '../table/table.svelte';
  import TableView from '../table/TableView.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import { Sandbox } from './sandbox.svelte';

  interface Props {
    scenario: Scenario;
    /** Before the cycle that is tried. */
    view: View;
    /** Whose edge is nearest. */
    side: Side;
    ask: Ask;
    /** To begin from, of either side. */
    orders: Order[];
    onclose: () => void;
  }
  const { scenario, view, side, ask, orders, onclose }: Props = $props();

  const sandbox = untrack(() => new Sandbox(scenario, view, ask, orders));
  const { playback } = sandbox;
  const table = untrack(() => new Table(scenario, side, playback, () => sandbox.planner));
  const narrator = $derived(new Narrator(words(), scenario));
  const { planner, trial } = $derived(sandbox);
  const chosen = $derived(planner.selection[0]);
  let layer: HTMLDialogElement;

  $effect(() => {
    layer.showModal();
    untrack(() => void sandbox.open());
    return () => playback.pause();
  });

  function onkeydown(event: KeyboardEvent) {
    // With nothing else to put down, Escape leaves the rehearsal.
    const isIdle = !playback.timeline && !table.instrument && chosen === undefined;
    if (event.code !== 'Escape' || !isIdle) pressKey(table, event, layer);
  }
</script>

<svelte:window {onkeydown} />

<dialog aria-label={t('rehearsal')} bind:this={layer} {onclose}>
  <header>
    <h2><Icon name="dice" /> {t('rehearsal')}</h2>
    <p>{t('rehearsal-about')}</p>
    <button class="button" onclick={() => layer.close()}>{t('rehearsal-leave')}</button>
  </header>
  <div class="main">
    <div class="table"><TableView {table} {narrator} /></div>
    <Toolbar {table} />
  </div>
  <div class="panel">
    {#if playback.timeline}
      <div class="log"><Log battle={sandbox.history} {table} {narrator} /></div>
    {:else}
      {#if chosen !== undefined}
        <div class="selection"><Selection {table} {narrator} id={chosen} /></div>
      {:else}
        <p class="faint">{t('rehearsal-how')}</p>
      {/if}
      <Army {table} {narrator} />
    {/if}
  </div>
  <footer class="stack">
    {#if sandbox.failed}
      <p class="alarm" role="alert">
        {t('rehearsal-failed')}
        {#if !sandbox.isOpen}<button class="button" onclick={() => sandbox.open()}>
            {t('try-again')}
          </button>{/if}
      </p>
    {/if}
    {#if playback.timeline}
      <p class="faint" role="status">
        {t('rehearsal-throw', { number: sandbox.throws, dropped: trial?.objections.length ?? 0 })}
      </p>
    {:else}
      <Slips {table} {narrator} />
    {/if}
    <div class="buttons">
      {#if playback.timeline}
        <button class="button large" onclick={() => playback.finish()}>
          {t('rehearsal-change')}
        </button>
      {:else}
        <Undo {planner} />
      {/if}
      <button
        class="button large primary"
        disabled={!sandbox.isOpen}
        onclick={() => planner.commit()}
      >
        <Icon name="dice" />{t(trial ? 'rehearsal-again' : 'rehearsal-try')}
      </button>
    </div>
  </footer>
</dialog>

<style>
  dialog {
    --trial: #2f5d50;
    width: 100%;
    max-width: none;
    height: 100dvh;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    color: var(--ink);
    background: var(--paper);
  }
  dialog[open] {
    display: grid;
    grid-template:
      'header header' auto
      'main panel' minmax(0, 1fr)
      'main footer' auto
      / minmax(0, 1fr) 22rem;
  }
  header {
    grid-area: header;
    display: flex;
    gap: 1rem;
    align-items: center;
    padding: 0.4rem 0.9rem;
    color: var(--cream);
    background: repeating-linear-gradient(135deg, #0000 0 14px, #0002 14px 28px) var(--trial);
  }
  h2 {
    white-space: nowrap;
  }
  header p {
    flex: 1;
    font-size: 0.9rem;
    line-height: 1.15;
  }
  .main {
    grid-area: main;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .table {
    position: relative;
    overflow: hidden;
    background: var(--trial);
  }
  .panel {
    grid-area: panel;
    overflow-y: auto;
  }
  .panel > p {
    padding: 0.7rem 0.9rem 0;
  }
  .log {
    height: 100%;
  }
  .selection {
    border-bottom: 1px solid var(--rule);
    background: var(--cream);
  }
  footer {
    grid-area: footer;
    gap: 0.4rem;
    padding: 0.6rem 0.9rem;
    border-top: 1px solid var(--rule);
    background: var(--shade);
  }
  .buttons {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  .button.large {
    padding-inline: 0.6rem;
  }
  .primary {
    --coat: var(--trial);
    flex: 1;
  }
  @media (width < 1200px) and (orientation: portrait) {
    dialog[open] {
      grid-template:
        'header' auto
        'main' minmax(0, 2fr)
        'panel' minmax(0, 1fr)
        'footer' auto
        / minmax(0, 1fr);
    }
  }
  @media (width < 600px) {
    header {
      flex-wrap: wrap;
      gap: 0 1rem;
      justify-content: space-between;
    }
    header p {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
