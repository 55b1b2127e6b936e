<!-- One of a few values. The empty one takes the key out. -->
<script lang="ts" generics="Value extends string | number">
  import { useEditor } from '../editor.svelte';
  import { valueAt, type Path } from '../paths';
  import { capital } from '../wording';
  import Field from './Field.svelte';

  interface Props {
    path: Path;
    values: readonly Value[];
    name: (value: Value) => string;
    label?: string;
    wide?: boolean;
    /** What stands where the draft gives nothing. */
    usual?: string | number | null;
    /** The name of giving nothing, if that is a choice. */
    none?: string;
    onset?: (value: Value) => void;
  }
  const { path, values, name, label, wide, usual, none, onset }: Props = $props();
  const editor = useEditor();
  const chosen = $derived(String(valueAt(editor.draft, path) ?? usual ?? ''));

  function onchange({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    const value = values.find((it) => String(it) === currentTarget.value);
    if (onset && value !== undefined) onset(value);
    else editor.set(path, value);
  }
</script>

<Field {path} {label} {wide}>
  {#snippet children(control)}
    <select {...control} value={chosen} {onchange}>
      {#if none}<option value="">{none}</option>{/if}
      {#if chosen && !values.some((it) => String(it) === chosen)}
        <option value={chosen}>{chosen}</option>
      {/if}
      {#each values as value, index (index)}
        <option value={String(value)}>{capital(name(value))}</option>
      {/each}
    </select>
  {/snippet}
</Field>
