<!-- A labelled control for one value of the draft. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useEditor } from '../editor.svelte';
  import { isWithin, type Path } from '../paths';
  import { nameOfKey } from '../wording';

  interface Props {
    path: Path;
    label?: string;
    /** It takes a whole row. */
    wide?: boolean;
    /** Why what is typed in it has not been taken. */
    refusal?: string;
    children: Snippet<[{ id: string; 'aria-invalid': boolean }]>;
    aside?: Snippet;
  }
  const { path, label, wide = false, refusal, children, aside }: Props = $props();
  const editor = useEditor();
  const id = $props.id();
  const isFaulty = $derived(!!refusal || editor.remarks.some((it) => isWithin(it.path, path)));
</script>

<div class={['field', { wide }]}>
  <span><label for={id}>{label ?? nameOfKey(path)}</label>{@render aside?.()}</span>
  {@render children({ id, 'aria-invalid': isFaulty })}
  {#if refusal}<small class="alarm" role="alert">{refusal}</small>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    align-content: end;
  }
  .wide {
    grid-column: 1 / -1;
  }
  span {
    display: flex;
    justify-content: space-between;
    font-size: 0.85rem;
    color: var(--faint);
  }
  .field :global(:is(input, select, textarea)) {
    width: 100%;
    min-height: 2.05rem;
  }
  .field :global([aria-invalid='true']) {
    border-color: var(--alarm);
    box-shadow: 0 0 0 1px var(--alarm);
  }
  @media (pointer: coarse) {
    .field :global(:is(input, select)) {
      min-height: 2.4rem;
    }
  }
</style>
