<!-- A line in a list of parts, which selects its part. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import type { Part } from '../parts';
  import { isWithin } from '../paths';
  import { nameOfPart } from '../wording';

  const { part, note, depth = 0 }: { part: Part; note?: string; depth?: number } = $props();
  const editor = useEditor();

  function onclick({ shiftKey }: MouseEvent) {
    const adds = shiftKey && part[0] === 'units' && !editor.isSelected(part);
    editor.show([...(adds ? editor.selection.filter(([list]) => list === 'units') : []), part]);
  }
</script>

<li>
  <button aria-pressed={editor.isSelected(part)} style:--depth={depth} {onclick}>
    <span>{nameOfPart(editor.draft, part)}</span>
    {#if editor.remarks.some(({ path }) => isWithin(path, part))}
      <span class="alarm" role="img" aria-label={t('editor-faulty')}><Icon name="warning" /></span>
    {/if}
    <small>{note}</small>
  </button>
</li>

<style>
  button {
    display: flex;
    gap: 0.4rem;
    align-items: baseline;
    width: 100%;
    padding: 0.22rem 0.4rem 0.22rem calc(0.4rem + 0.9rem * var(--depth));
    border-radius: 3px;
  }
  button:hover {
    background: var(--shade);
  }
  button[aria-pressed='true'] {
    background: #f5d88d;
  }
  span:first-child,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: 1 1 0;
    color: #574a37;
    text-align: right;
  }
  @media (pointer: coarse) {
    button {
      padding-block: 0.5rem;
    }
  }
</style>
