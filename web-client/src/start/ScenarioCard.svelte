<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isTroops } from '../armies';
  import type { Scenario } from '../generated';
  import HouseNotice from '../house/HouseNotice.svelte';
  import { local, t } from '../words/language.svelte';
  import Sketch from './Sketch.svelte';

  /** One that stands `alone` is the page's subject, and has its map beside its words. */
  type Props = { scenario: Scenario; alone?: boolean; children: Snippet };
  const { scenario, alone = false, children }: Props = $props();
  const troops = $derived(scenario.muster.filter(({ kind }) => isTroops(kind)));
  const blue = $derived(troops.filter(({ side }) => side === 'blue').length);
</script>

<article class={['card', { alone }]} aria-label={local(scenario.title)}>
  <div class="map"><Sketch {scenario} /></div>
  <div class="words">
    <svelte:element this={alone ? 'h2' : 'h4'} class="title">
      {local(scenario.title)}
    </svelte:element>
    <p class="caption">
      {t('start-size', { blue, red: troops.length - blue, cycles: scenario.cycles ?? 0 })}
    </p>
    <p class="description">{local(scenario.description)}</p>
    <HouseNotice {scenario} open={alone} />
    {@render children()}
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
    box-shadow: 0 2px 10px rgb(60 40 10 / 0.08);
  }
  .map {
    display: grid;
    align-items: center;
    padding: 0.5rem;
    background: var(--shade);
  }
  .words {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    padding: 0.8rem 1rem;
    overflow-wrap: break-word;
  }
  .title {
    font: 700 1.55rem / 1.15 var(--serif);
  }
  .description {
    flex: 1;
    margin-bottom: 0.4rem;
  }
  @media (width >= 900px) {
    .alone {
      grid-template: auto / minmax(0, 6fr) minmax(0, 5fr);
    }
    .alone .words {
      gap: 0.6rem;
      padding: 1.6rem 1.8rem;
    }
    .alone .title {
      font-size: 2.1rem;
    }
  }
</style>
