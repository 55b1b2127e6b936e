<!-- A number. One that has a `usual` value may be left empty. -->
<script lang="ts">
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { valueAt, type Path } from '../paths';
  import Field from './Field.svelte';

  interface Props {
    path: Path;
    range: [number, number];
    label?: string;
    usual?: number;
    /** It may have a fraction. */
    measured?: boolean;
    /** In the place of the draft's own value at `path`, and of setting it. */
    value?: number;
    onset?: (value: number) => void;
  }
  const { path, range, label, usual, measured = false, value, onset }: Props = $props();
  const editor = useEditor();
  const [least, most] = $derived(range);
  const shown = $derived(value ?? (valueAt(editor.shown, path) as number | undefined));
  let isRefused = $state(false);
  const refusal = $derived(t(measured ? 'editor-range' : 'editor-range-whole', { least, most }));

  function oninput({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    isRefused = !input.validity.valid;
    if (isRefused) return;
    if (onset) onset(input.valueAsNumber);
    else editor.set(path, input.value === '' ? undefined : input.valueAsNumber, true);
  }

  function onblur({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    [input.value, isRefused] = [String(shown ?? ''), false];
  }
</script>

<Field {path} {label} refusal={isRefused ? refusal : undefined}>
  {#snippet children(control)}
    <input
      type="number"
      {...control}
      min={least}
      max={most}
      step={measured ? 'any' : 1}
      required={usual === undefined}
      placeholder={usual?.toString()}
      value={shown}
      {oninput}
      {onblur}
    />
  {/snippet}
</Field>
