<!-- A player's chat. On a wide screen it folds down to a line, and on a narrow one it has a tab. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Panes } from '../battle/panes.svelte';
  import type { Sitter } from '../battle/sitter.svelte';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import Talk from './Talk.svelte';
  import Unread from './Unread.svelte';

  const { session, table, panes }: { session: Sitter; table: Table; panes: Panes } = $props();
  const { unread } = $derived(session.talk);
  const last = $derived(unread.at(-1));
  const news = $derived(last ? `${session.nameOf(last.seat)}: ${last.text}` : '');
  const isWide = new MediaQuery('width >= 1200px');
  const isOpen = $derived(
    isWide.current ? panes.isTalkOpen : panes.front === 'talk' && panes.height !== 'folded',
  );
</script>

{#if isWide.current}
  <button aria-expanded={isOpen} onclick={() => (panes.isTalkOpen = !isOpen)}>
    <span class="caption">{t('pane-talk')}</span>
    {#if !isOpen}<Unread count={unread.length} />{/if}
    <span class="news" aria-hidden="true">{isOpen ? '' : news}</span>
    <Icon name={isOpen ? 'lower' : 'raise'} />
  </button>
{/if}
{#if isOpen}
  <div class={{ drawn: isWide.current }}><Talk {session} {table} /></div>
{:else}
  <p class="unseen" aria-live="polite">{news}</p>
{/if}

<style>
  button {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    min-height: 2.2rem;
    padding: 0 0.9rem;
    border-top: 1px solid var(--rule);
    outline-offset: -2px;
    background: var(--cream);
  }
  .news {
    flex: 1;
    overflow: hidden;
    font-size: 0.9rem;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  div {
    height: 100%;
  }
  .drawn {
    height: min(17rem, 32dvh);
  }
</style>
