<!-- An instant to come, written in the reader's own time. It is none while it is half written. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MINUTE } from './time';

  let { at = $bindable(), label }: { at: number | undefined; label: string } = $props();

  const written = (time: number) =>
    new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
  const first = untrack(() => (at ? written(at) : ''));
</script>

<label class="row">
  {label}
  <input
    class="button"
    type="datetime-local"
    required
    value={first}
    oninput={({ currentTarget }) => (at = Date.parse(currentTarget.value) || undefined)}
  />
</label>
