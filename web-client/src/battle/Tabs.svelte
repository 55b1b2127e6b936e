<!-- On a narrow screen: which panel is shown, and on an upright one how much room it has. -->
<script lang="ts">
  import Unread from '../talk/Unread.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Pane, Panes } from './panes.svelte';

  /** With no count of `unread` remarks, there is no chat. */
  const { panes, unread }: { panes: Panes; unread?: number } = $props();
  const { front, height } = $derived(panes);
  const names: Pane[] = $derived(
    unread === undefined ? ['army', 'orders'] : ['army', 'orders', 'talk'],
  );
</script>

<div class="tabs" role="group" aria-label={t('panes')}>
  {#each names as name (name)}
    <button
      class="caption"
      aria-pressed={front === name && height !== 'folded'}
      onclick={() => panes.show(name)}
    >
      {t(name === 'orders' && unread !== undefined ? 'orders' : `pane-${name}`)}
      {#if name === 'talk'}<Unread count={unread ?? 0} />{/if}
    </button>
  {/each}
  <span>
    <Tool
      icon="lower"
      label={t('pane-lower')}
      disabled={height === 'folded'}
      onclick={() => (panes.height = height === 'tall' ? 'half' : 'folded')}
    />
    <Tool
      icon="raise"
      label={t('pane-raise')}
      disabled={height === 'tall'}
      onclick={() => (panes.height = height === 'folded' ? 'half' : 'tall')}
    />
  </span>
</div>

<style>
  .tabs {
    grid-area: tabs;
    display: none;
    background: var(--shade);
  }
  button {
    flex: auto;
    min-height: 2.5rem;
    padding: 0 0.6rem;
    text-align: center;
  }
  [aria-pressed='true'] {
    color: var(--ink);
    background: var(--paper);
    box-shadow: inset 0 2px var(--gold);
  }
  span {
    display: none;
    align-items: center;
  }
  @media (width < 1200px) {
    .tabs {
      display: flex;
    }
  }
  @media (orientation: portrait) {
    span {
      display: flex;
    }
  }
</style>
