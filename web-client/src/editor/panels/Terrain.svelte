<!-- The kinds of terrain to draw with, and what has been drawn. -->
<script lang="ts">
  import type { Brush, Look } from '../../generated';
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import Draws from '../fields/Draws.svelte';
  import Entry from '../fields/Entry.svelte';
  import { featureTool } from '../tools';
  import { nameOfKind } from '../wording';
  import Swatch from './Swatch.svelte';

  const GROUPS: Record<string, Look[]> = {
    heights: ['hill', 'rise', 'crest'],
    growth: ['wood', 'orchard', 'vineyard', 'scrub', 'field'],
    works: ['village', 'town', 'road', 'wall', 'fence', 'earthwork'],
    water: ['stream', 'water', 'marsh', 'ditch'],
  };

  const editor = useEditor();
  const kindsOf = (looks: Look[]): [string, Brush][] =>
    looks.flatMap((look) =>
      Object.entries(editor.sketch.brushes).filter(([, it]) => it.effects.look === look),
    );
</script>

{#each Object.entries(GROUPS) as [group, looks] (group)}
  <section aria-label={t(`editor-group-${group}`)}>
    <h2 class="caption">{t(`editor-group-${group}`)}</h2>
    {#each kindsOf(looks) as [kind, brush] (kind)}
      {const name = $derived(nameOfKind(kind, brush.effects))}
      <Draws tool={featureTool(kind, name, brush.line ? 'line' : 'area')}>
        <Swatch {brush} /><span>{name}</span>
      </Draws>
    {/each}
  </section>
{/each}
{#if editor.draft.terrain?.length}
  <h2 class="caption">{t('editor-drawn')}</h2>
  <ul>
    {#each editor.draft.terrain as { kind, name }, index (index)}
      <Entry
        part={['terrain', index]}
        note={name && nameOfKind(kind, editor.brush(kind)?.effects)}
      />
    {/each}
  </ul>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.25rem;
  }
  section h2 {
    grid-column: 1 / -1;
  }
  section :global(.button) {
    justify-content: start;
    padding: 2px;
    font-size: 0.9rem;
    line-height: 1.05;
    text-align: left;
  }
  span {
    min-width: 0;
    overflow-wrap: break-word;
  }
</style>
