<!-- How the draft stands, and the button that commits it or takes it back. -->
<script lang="ts">
  import { Errand } from '../../net/errand.svelte';
  import Tool from '../../ui/Tool.svelte';
  import { t } from '../../words/language.svelte';
  import { explainIn } from '../refusals';
  import type { Season } from '../season.svelte';
  import type { Draft } from './draft.svelte';

  const { season, draft, oncommit }: { season: Season; draft: Draft; oncommit: () => void } =
    $props();
  const errand = new Errand();
  const standing = $derived.by(() => {
    if (!draft.isOpen) return 'committed';
    if (!draft.isSaved) return draft.trouble ? 'kept' : 'saving';
    if (draft.orders.length === 0) return 'empty';
    return season.page.card.deadline ? 'deadline' : 'saved';
  });
  const phase = $derived([season.page.orders?.turn, draft.isOpen].join());
  /** A failure is old news once the orders have moved on. */
  let failedIn = $state<string>();

  function press() {
    failedIn = phase;
    void errand.run(draft.isOpen ? () => draft.commit().then(oncommit) : draft.takeBack);
  }
</script>

<div class="commit">
  {#if errand.trouble && failedIn === phase}
    <p class="alarm" role="alert">{explainIn(season.names, errand.trouble)}</p>
  {/if}
  <p class={{ alarm: standing === 'kept' }} role="status">{t(`atlas-draft-${standing}`)}</p>
  <Tool
    icon="undo"
    label={t('atlas-undo')}
    disabled={!draft.canUndo}
    onclick={() => draft.undo()}
  />
  <button
    class={['button large', { primary: draft.isOpen }]}
    aria-busy={errand.busy}
    onclick={press}
  >
    {t(draft.isOpen ? 'atlas-commit' : 'atlas-take-back')}
  </button>
</div>

<style>
  .commit {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.5rem;
    align-items: center;
    padding: 0.4rem 0.8rem 0.6rem;
    border-top: 1px solid var(--rule);
    background: var(--shade);
  }
  p {
    grid-column: 1 / -1;
    font-size: 0.87rem;
  }
</style>
