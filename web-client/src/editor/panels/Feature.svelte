<script lang="ts">
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import Choice from '../fields/Choice.svelte';
  import Fields from '../fields/Fields.svelte';
  import Phrase from '../fields/Phrase.svelte';
  import { formOf } from '../parts';
  import { withValue } from '../paths';
  import { nameOfKind } from '../wording';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const part = $derived(['terrain', index] as const);
  const feature = $derived(editor.draft.terrain?.[index]);
  const form = $derived(formOf(editor.draft, part));
  const isHeight = (kind = '') => editor.brush(kind)?.height;
  const name = (kind: string) => nameOfKind(kind, editor.brush(kind)?.effects);
  const kinds = $derived(
    Object.keys(editor.sketch.brushes).sort((a, b) => name(a).localeCompare(name(b))),
  );
  const [lowest, highest] = editor.range('level');
  const levels = Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);

  function remake(kind: string, form: string) {
    const rest = withValue(withValue(feature, ['area'], undefined), ['line'], undefined);
    const made = { ...rest, kind, [isHeight(kind) ? 'area' : form]: editor.pointsOf(part) };
    editor.set(part, isHeight(kind) ? made : withValue(made, ['level'], undefined));
  }
</script>

<Fields>
  <Choice
    path={[...part, 'kind']}
    values={kinds}
    {name}
    onset={(kind) => remake(kind, form)}
    wide
  />
  {#if isHeight(feature?.kind) && form === 'area'}
    <Choice path={[...part, 'level']} values={levels} name={String} usual={lowest} />
  {:else}
    <Choice
      path={[...part, 'shape']}
      values={['area', 'line']}
      name={(it) => t(`editor-shape-${it}`)}
      usual={form}
      onset={(form) => remake(feature?.kind ?? '', form)}
    />
  {/if}
  <Phrase path={[...part, 'name']} label={t('editor-map-name')} />
</Fields>
