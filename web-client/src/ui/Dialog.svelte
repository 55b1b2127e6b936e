<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../words/language.svelte';
  import { giveBackFocus } from './focus';
  import Tool from './Tool.svelte';

  type Props = { title: string; wide?: boolean; onclose: () => void; children: Snippet };
  const { title, wide = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    // The browser gives the focus back when a dialog is closed, but not when its work takes it away.
    return () => giveBackFocus(opener);
  });
</script>

<dialog class={['card', { wide }]} aria-label={title} closedby="any" bind:this={dialog} {onclose}>
  <div class="stack">
    <h2>{title}</h2>
    {@render children()}
  </div>
  <span><Tool icon="close" label={t('close')} onclick={() => dialog.close()} /></span>
</dialog>

<style>
  dialog {
    /* It may be opened from a bar that has colours and lines of its own. */
    --good: var(--green);
    width: 38rem;
    font-size: 1rem;
    white-space: normal;
    padding: 1.7rem 1.9rem;
    box-shadow: var(--lift);
    outline: 1px solid var(--rule);
    outline-offset: -7px;
  }
  .wide {
    width: 62rem;
  }
  dialog::backdrop {
    background: rgb(30 22 12 / 0.45);
  }
  h2 {
    padding-right: 2rem;
    font-size: 1.7rem;
  }
  span {
    position: absolute;
    top: 0.9rem;
    right: 0.9rem;
  }
  @media (width < 600px) {
    dialog {
      max-width: calc(100% - 1rem);
      padding: 1.2rem 1.1rem;
    }
    .wide {
      max-width: none;
      height: 100dvh;
      max-height: none;
      width: 100%;
      padding: 1rem;
      border-radius: 0;
      outline: 0;
    }
    span {
      top: 0.7rem;
      right: 0.6rem;
    }
  }
</style>
