<!-- The flank march that a side's player is offered. -->
<script lang="ts">
  import type { Side } from '../../generated';
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import Amount from '../fields/Amount.svelte';
  import Choice from '../fields/Choice.svelte';
  import Fields from '../fields/Fields.svelte';
  import { nameOfId } from '../wording';

  const { side }: { side: Side } = $props();
  const editor = useEditor();
  const { draft } = $derived(editor);
  const path = $derived([side, 'flank_march']);
  const marching = $derived(draft[side]?.flank_march?.units ?? []);
  const own = $derived(draft.units.filter((unit) => unit.side === side && unit.type !== 'dummy'));
  const ids = (generals: boolean) =>
    own.filter(({ type }) => (type === 'general') === generals).map(({ id }) => id);

  function toggle(id: string) {
    const others = marching.filter((it) => it !== id);
    editor.set([...path, 'units'], marching.includes(id) ? others : [...others, id]);
  }
</script>

<Fields>
  <Choice path={[...path, 'leader']} values={ids(true)} name={(id) => nameOfId(draft, id)} />
  <Amount path={[...path, 'cycle']} range={[1, draft.cycles]} />
</Fields>
<fieldset>
  <legend class="caption">{t('editor-march-units')}</legend>
  {#each new Set([...ids(false), ...marching]) as id (id)}
    <label class="row">
      <input type="checkbox" checked={marching.includes(id)} onchange={() => toggle(id)} />
      {nameOfId(draft, id)}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  label {
    min-height: 1.7rem;
  }
</style>
