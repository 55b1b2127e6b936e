<!-- The map, and beside it the orders. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { PlaceId } from '../../generated';
  import { keepFocus } from '../../ui/focus';
  import { t } from '../../words/language.svelte';
  import { marchesOf } from '../forces';
  import Chart from '../map/Chart.svelte';
  import Legend from '../map/Legend.svelte';
  import type { Season } from '../season.svelte';
  import Commit from './Commit.svelte';
  import type { Draft } from './draft.svelte';
  import Forces from './Forces.svelte';
  import { Picker } from './picker.svelte';
  import Place from './Place.svelte';
  import Roll from './Roll.svelte';

  const { season, draft }: { season: Season; draft: Draft } = $props();
  const picker = untrack(() => new Picker(draft));
  const { campaign, view, page } = $derived(season);
  const allied = $derived(page.allies.flatMap((it) => it.orders));
  const own = $derived(page.card.seat?.faction ?? 0);
  let panel: HTMLElement;

  /** The panel changes under the control that was used, so the focus is given its counterpart. */
  async function turnTo(place: PlaceId | undefined) {
    const left = picker.place;
    picker.choose(place);
    await tick();
    const next = place === undefined ? `[data-force="${left}"]` : 'h2';
    panel.querySelector<HTMLElement>(next)?.focus();
  }
</script>

<svelte:window
  onkeydown={({ key }) => key === 'Escape' && picker.place !== undefined && turnTo(undefined)}
/>

<div class="theatre card">
  <section aria-label={t('atlas-orders')} tabindex="-1" bind:this={panel} {@attach keepFocus}>
    <div class="stack">
      {#if picker.place === undefined}
        <Forces {season} {picker} onpick={turnTo} />
      {:else}
        <Place {season} {picker} place={picker.place} {allied} onback={() => turnTo(undefined)} />
      {/if}
      {#if page.card.stage === 'running' && picker.place === undefined}<Roll {season} />{/if}
      <Legend {own} enemy={view.sightings[0]?.faction ?? (own + 1) % campaign.factions.length} />
    </div>
    {#if page.orders}<Commit {season} {draft} oncommit={() => picker.choose(undefined)} />{/if}
  </section>
  <div class="map">
    <Chart
      {campaign}
      {view}
      marches={marchesOf(campaign, view, draft.orders, allied)}
      chosen={picker.place}
      goals={picker.ways.filter((it) => it.open).map((it) => it.to)}
      own={picker.own.flatMap((it) => it.troop.at ?? [])}
      onpick={(place) => picker.press(place)}
    />
  </div>
</div>

<style>
  .theatre {
    display: grid;
    grid-template: 'map orders' minmax(0, 1fr) / minmax(0, 1fr) 20rem;
    height: max(32rem, 100dvh - 15rem);
    box-shadow: var(--lift);
  }
  .map {
    grid-area: map;
  }
  section {
    grid-area: orders;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .stack {
    position: relative;
    padding: 0.8rem;
    overflow-y: auto;
  }
  @media (width < 800px) {
    .theatre {
      grid-template: 'map' min(29rem, 66dvh) 'orders' auto / minmax(0, 1fr);
      height: auto;
      margin-inline: -1rem;
      border-inline: 0;
      box-shadow: none;
    }
    /* Clear of the commit bar, which stays on the screen. */
    .stack :global(*) {
      scroll-margin-bottom: 7rem;
    }
  }
</style>
