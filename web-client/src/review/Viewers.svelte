<!-- Whose view is on the table. -->
<script lang="ts">
  import type { Viewer } from '../generated';
  import { t } from '../words/language.svelte';

  interface Props {
    viewers: readonly Viewer[];
    chosen: Viewer;
    /** Whether the chosen view is still on its way. */
    busy: boolean;
    inWords: (viewer: Viewer) => string;
    onchoose: (viewer: Viewer) => unknown;
  }

  const { viewers, chosen, busy, inWords, onchoose }: Props = $props();
</script>

<div class="viewers" role="group" aria-label={t('review-viewer')}>
  {#each viewers as viewer (viewer)}
    <button
      class={viewer}
      aria-pressed={viewer === chosen}
      aria-busy={busy && viewer === chosen}
      onclick={() => onchoose(viewer)}
    >
      {inWords(viewer)}
    </button>
  {/each}
</div>

<style>
  .viewers {
    display: flex;
    min-width: 0;
    margin: auto;
    border: 1px solid #6a5c46;
    border-radius: 4px;
  }
  .viewers button {
    flex: 0 1 auto;
    padding: 0.35rem 0.8rem;
    overflow: hidden;
    border-radius: 3px;
    text-align: center;
    text-overflow: ellipsis;
  }
  .viewers .umpire {
    flex-shrink: 0;
  }
  .viewers [aria-pressed='true'] {
    font-weight: 600;
    background: var(--coat);
    box-shadow: 0 0 0 1px var(--paper);
  }
  .viewers .umpire[aria-pressed='true'] {
    color: var(--ink);
    background: var(--paper);
  }
  [aria-busy='true'] {
    cursor: progress;
  }
  @media (width < 900px) {
    .viewers {
      order: 1;
      width: 100%;
      margin-bottom: 0.4rem;
    }
    .viewers button {
      flex-grow: 1;
      padding: 0.5rem 0.4rem;
    }
  }
</style>
