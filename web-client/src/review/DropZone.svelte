<!-- Takes a file that is chosen, or dropped anywhere on the page. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  type Props = { label: string; hint: string; large?: boolean; onfile: (file: File) => void };
  const { label, hint, large = false, onfile }: Props = $props();
  let over = $state(false);

  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    over = event.type === 'dragover';
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file) onfile(file);
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) onfile(input.files[0]);
    input.value = '';
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<label class={{ over, large }}>
  <input class="unseen" type="file" onchange={choose} />
  <span class={['button', large && 'large primary']}><Icon name="up" />{label}</span>
  <span class="faint">{hint}</span>
</label>

<style>
  label {
    position: relative;
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    padding: 0.8rem;
    border: 2px dashed #b5a47c;
    border-radius: 6px;
    text-align: center;
    cursor: pointer;
  }
  label.large {
    padding: 3.5rem 1rem;
  }
  .over,
  label:hover {
    border-color: var(--ink);
    background: var(--cream);
  }
  label:has(:focus-visible) {
    outline: 2px solid #b27a00;
    outline-offset: 2px;
  }
</style>
