<!-- Where the parts of a seat's screen stand, on a wide screen, a narrow one and an upright one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusOnArrival, keepFocus } from '../ui/focus';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Panes } from './panes.svelte';
  import Tabs from './Tabs.svelte';

  interface Props {
    panes: Panes;
    /** The panel goes back to its top when this changes. */
    subject?: number;
    head: Snippet;
    army: Snippet;
    /** Over the table, on it, and under it. */
    above: Snippet;
    cloth: Snippet;
    below: Snippet;
    orders: Snippet;
    foot: Snippet;
    /** None where there is nobody to talk to. */
    talk?: Snippet;
    unread: number;
  }

  const { panes, subject, head, army, above, cloth, below, orders, foot, talk, unread }: Props =
    $props();

  /** A unit that is picked has its orders shown, wherever the panel was. */
  function showSubject(panel: HTMLElement) {
    if (subject === undefined) return;
    panes.front = 'orders';
    panel.scrollTo(0, 0);
  }
</script>

<div
  class={['field', `showing-${panes.front}`, panes.height, { wide: !panes.isArmyOpen }]}
  tabindex="-1"
  {@attach focusOnArrival}
>
  {@render head()}
  <div class="army">{@render army()}</div>
  <main>
    {@render above()}
    <div class="table">
      {@render cloth()}
      <span class="fold">
        <Tool
          icon={panes.isArmyOpen ? 'back' : 'on'}
          label={t('pane-army-list')}
          aria-expanded={panes.isArmyOpen}
          onclick={() => (panes.isArmyOpen = !panes.isArmyOpen)}
        />
      </span>
    </div>
    {@render below()}
  </main>
  <Tabs {panes} unread={talk && unread} />
  <aside
    id="orders"
    tabindex="-1"
    aria-label={t('pane-orders')}
    {@attach keepFocus}
    {@attach showSubject}
  >
    {@render orders()}
  </aside>
  {#if talk}<section class="talk" aria-label={t('pane-talk')}>{@render talk()}</section>{/if}
  <footer id="commit" class="stack" tabindex="-1" {@attach keepFocus}>{@render foot()}</footer>
</div>

<style>
  .field {
    display: grid;
    grid-template:
      'header header header' auto
      'army main aside' minmax(0, 1fr)
      'army main talk' auto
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
  .talk {
    grid-area: talk;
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
    .army,
    .talk {
      grid-area: aside;
    }
    .field:not(.showing-army) .army,
    .field:not(.showing-orders) aside {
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
  }
</style>
