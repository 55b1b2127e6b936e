<!-- What to do next. -->
<script lang="ts">
  import { LESSON } from '../lesson/lesson';
  import type { Table } from '../table/table.svelte';
  import { t } from '../words/language.svelte';

  /** It floats over the table, unless it is a line `inPanel`. */
  const { table, inPanel = false }: { table: Table; inPanel?: boolean } = $props();
  const { planner, playback } = $derived(table);

  const hint = $derived.by(() => {
    if (table.instrument) return `hint-${table.instrument}`;
    if (playback.timeline) return playback.playing ? undefined : 'hint-past';
    if (!planner.canOrder) return;
    if (planner.tool) return `hint-aim-${planner.tool.aim.at}`;
    if (table.scenario.name === LESSON) return;
    if (planner.view.cycle === 0) return 'hint-deploy';
    if (planner.view.cycle <= 2) return planner.units.length ? 'hint-selected' : 'hint-drag';
  });
</script>

{#if hint}<p class={['hint', { inPanel }]}>{t(hint)}</p>{/if}

<style>
  .hint {
    padding: 0.25rem 0.9rem;
    border-radius: 1rem;
    font-size: 0.92rem;
    text-align: center;
    color: var(--paper);
    background: rgb(34 28 21 / 0.85);
  }
  .inPanel {
    border-bottom: 1px solid var(--rule);
    border-radius: 0;
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: left;
    color: var(--ink);
    background: #f9e6b3;
  }
</style>
