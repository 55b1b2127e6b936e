<!-- A row of one of the book's tables, with a field for each of its values. -->
<script lang="ts">
  import type { FormRow } from '../generated';
  import Field from './Field.svelte';

  type Props = {
    row: FormRow;
    houseValue: (key: string) => unknown;
    onset: (key: string, value?: unknown) => void;
  };
  const { row, houseValue, onset }: Props = $props();
  const isShort = $derived(row.fields.length === 1 && !row.fields[0]?.label);
</script>

<div class={['line', { isShort }]}>
  <span>{row.label}</span>
  <div class="fields">
    {#each row.fields as field (field.key)}
      <Field
        {field}
        row={row.label}
        house={houseValue(field.key)}
        onset={(value) => onset(field.key, value)}
      />
    {/each}
  </div>
</div>

<style>
  .line {
    display: grid;
    gap: 0.15rem 0.8rem;
    padding: 0.35rem 0;
    border-top: 1px solid var(--shade);
  }
  .isShort {
    grid-template-columns: 1fr auto;
    align-items: baseline;
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.6rem;
    min-width: 0;
  }
</style>
