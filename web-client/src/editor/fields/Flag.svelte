<script lang="ts">
  import { useEditor } from '../editor.svelte';
  import { valueAt, type Path } from '../paths';
  import { nameOfKey } from '../wording';

  type Props = { path: Path; usual?: boolean; onset?: (value: boolean) => void };
  const { path, usual = false, onset }: Props = $props();
  const editor = useEditor();
  const set = (value: boolean) => (onset ? onset(value) : editor.set(path, value));
</script>

<label>
  <input
    type="checkbox"
    checked={Boolean(valueAt(editor.draft, path) ?? usual)}
    onchange={({ currentTarget }) => set(currentTarget.checked)}
  />
  {nameOfKey(path)}
</label>

<style>
  label {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-height: 1.7rem;
  }
</style>
