<!-- The frame of the replay and of the umpire's console: a table, and beside it a pane at a time. -->
<script lang="ts" generics="Pane extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    panes: readonly Pane[];
    pane: Pane;
    label: string;
    /** Whether the pane fills its box and scrolls by itself. */
    fills: boolean;
    head: Snippet;
    /** On the table, and under it. */
    cloth: Snippet;
    below: Snippet;
    tab: Snippet<[Pane]>;
    children: Snippet;
    foot?: Snippet;
  }

  let {
    panes,
    pane = $bindable(),
    label,
    fills,
    head,
    cloth,
    below,
    tab,
    children,
    foot,
  }: Props = $props();
</script>

<div class="desk">
  {@render head()}
  <main>
    <div class="table">{@render cloth()}</div>
    {@render below()}
  </main>
  <aside aria-label={label}>
    <div class="tabs">
      {#each panes as name (name)}
        <button aria-pressed={pane === name} onclick={() => (pane = name)}>
          {@render tab(name)}
        </button>
      {/each}
    </div>
    {#key pane}<div class={fills ? 'whole' : 'pane stack'}>{@render children()}</div>{/key}
    {@render foot?.()}
  </aside>
</div>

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
  .whole {
    position: relative;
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
