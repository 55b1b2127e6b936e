<!-- What a file calls a scenario or a unit. It is taken when the box is left, since others name it. -->
<script lang="ts">
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { valueAt, type Path } from '../paths';
  import Field from './Field.svelte';

  type Props = { path: Path; label?: string; taken?: string[]; onset: (id: string) => void };
  const { path, label, taken = [], onset }: Props = $props();
  const editor = useEditor();
  let refused = $state<string>();

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const id = currentTarget.value.trim();
    if (!id) refused = t('editor-required');
    else refused = taken.includes(id) ? t('defect-same-id', { word: id }) : undefined;
    if (!refused) onset(id);
  }
</script>

<Field {path} {label} wide refusal={refused}>
  {#snippet children(control)}
    <input
      type="text"
      {...control}
      maxlength={editor.range('id')[1]}
      spellcheck="false"
      value={valueAt(editor.draft, path)}
      {onchange}
    />
  {/snippet}
</Field>
