<!-- A shape's corners as numbers, for exact work and for the keyboard. -->
<script lang="ts">
  import { between, type Point } from '../../geometry';
  import Tool from '../../ui/Tool.svelte';
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import Amount from '../fields/Amount.svelte';
  import { fewestPoints, formOf, snapped, withPoints, type Part } from '../parts';

  const { part }: { part: Part } = $props();
  const editor = useEditor();
  const { draft } = $derived(editor);
  const [points, form] = $derived([editor.pointsOf(part), formOf(draft, part)] as const);
  const sides = $derived([draft.table.width, draft.table.depth]);
  let open = $state(false);

  const set = (points: Point[], gesture?: string) =>
    editor.folio.change(withPoints(draft, part, points), gesture);

  function addAfter(corner: number, at: Point) {
    const next = points[corner + 1] ?? (form === 'area' ? points[0] : undefined);
    const place = next ? between(at, next, 0.5) : between(points[corner - 1] ?? at, at, 1.5);
    set(points.toSpliced(corner + 1, 0, snapped(draft, place)));
  }
</script>

<details bind:open>
  <summary>{t('editor-corners', { count: points.length })}</summary>
  <ol>
    {#each open ? points : [] as at, corner (corner)}
      {const number = $derived(corner + 1)}
      <li>
        {#each at as value, axis (axis)}
          <Amount
            path={[...part, 'corner']}
            label="{number}. {t(axis ? 'editor-north' : 'editor-east')}"
            range={[0, sides[axis] ?? 0]}
            measured
            {value}
            onset={(it) => set(points.with(corner, at.with(axis, it) as Point), 'corner')}
          />
        {/each}
        <Tool
          icon="plus"
          label={t('editor-corner-add', { number })}
          onclick={() => addAfter(corner, at)}
        />
        <Tool
          icon="minus"
          label={t('editor-corner-remove', { number })}
          disabled={points.length <= fewestPoints(form)}
          onclick={() => editor.removeCorner(part, corner, form)}
        />
      </li>
    {/each}
  </ol>
</details>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr 1fr auto auto;
    gap: 0.3rem;
    align-items: end;
    margin-top: 0.3rem;
  }
</style>
