<!-- Under the map: undo, what to do next, the eye and the zoom. -->
<script lang="ts">
  import Tool from '../../ui/Tool.svelte';
  import { t, words } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { formOf } from '../parts';
  import { eyeTool } from '../tools';

  const editor = useEditor();
  const { folio, lens } = editor;
  const { tool, cursor, selection } = $derived(editor);
  const hint = $derived.by(() => {
    if (tool) return t(`editor-hint-draw-${tool.form}`, { name: tool.name });
    if (!selection[0]) return t(editor.eye ? 'editor-hint-eye' : 'editor-hint');
    const [part] = selection;
    if (formOf(editor.draft, part) !== 'point') return t('editor-hint-reshape');
    if (part[0] === 'units') return t('editor-hint-move');
    return t(part[0] === 'objectives' ? 'editor-hint-objective' : 'editor-hint-march');
  });

  function toggleEye() {
    if (editor.eye) editor.eye = undefined;
    else editor.take(eyeTool());
  }
</script>

<div class="bar">
  <Tool
    icon="undo"
    label={t('orders-undo')}
    disabled={!folio.canUndo && editor.corners.length === 0}
    onclick={() => editor.undo()}
  />
  <Tool
    icon="redo"
    label={t('orders-redo')}
    disabled={!folio.canRedo}
    onclick={() => folio.redo()}
  />
  <p class={{ urgent: tool }} role="status">{hint}</p>
  {#if tool}
    {#if tool.form !== 'point'}
      <button class="button" disabled={!editor.canFinish} onclick={() => editor.finish()}>
        {t('editor-finish')}
      </button>
    {/if}
    <Tool icon="close" label={t('editor-put-down')} onclick={() => editor.take(undefined)} />
  {/if}
  <span class="place">{cursor?.map((it) => words().number(it)).join(' · ')}</span>
  <Tool
    icon="eye"
    label={t('editor-eye')}
    aria-pressed={!!editor.eye || tool?.id === 'eye'}
    onclick={toggleEye}
  />
  <span class="zoom">
    <Tool icon="minus" label={t('table-zoom-out')} onclick={() => lens.zoom(1 / 1.5)} />
    <Tool icon="plus" label={t('table-zoom-in')} onclick={() => lens.zoom(1.5)} />
  </span>
  <Tool icon="fit" label={t('table-whole')} onclick={() => lens.look(undefined)} />
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    gap: 0.1rem;
    align-items: center;
    height: 3.1rem;
    padding: 0 0.6rem;
    color: var(--paper);
    background: var(--ink);
    container-type: inline-size;
  }
  p {
    flex: 1;
    max-height: 2.4em;
    margin: 0 0.6rem;
    overflow: hidden;
    font-size: 0.88rem;
    line-height: 1.2;
  }
  .button:disabled {
    color: var(--rule);
  }
  .place {
    width: 5.6rem;
    font-size: 0.88rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  .zoom {
    display: flex;
  }
  @container (width < 42rem) {
    .place,
    .zoom {
      display: none;
    }
  }
  /* A phone has no room for a hint in the bar. One that is needed goes over the map's foot. */
  @container (width < 30rem) {
    p {
      visibility: hidden;
    }
    .urgent {
      position: absolute;
      inset: auto 0 100%;
      max-height: none;
      margin: 0;
      padding: 0.2rem 0.6rem;
      visibility: visible;
      background: rgb(34 28 21 / 0.85);
      pointer-events: none;
    }
    .urgent + :global(*) {
      margin-left: auto;
    }
  }
</style>
