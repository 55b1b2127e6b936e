<!-- One value of the rules. Emptied, or given the book's own, it is no house rule. -->
<script lang="ts">
  import type { FormField } from '../generated';
  import { t, words } from '../words/language.svelte';
  import { asCycles, parse } from './figures';
  import { same } from './overrides';

  /** `row` names it to those who cannot see where it stands. */
  type Props = { field: FormField; row: string; house: unknown; onset: (value?: unknown) => void };
  const { field, row, house, onset }: Props = $props();
  const { input, standard, label } = $derived(field);
  const value = $derived(house ?? standard);
  const changed = $derived(!same(value, standard));
  const name = $derived([row, label].filter(Boolean).join(', '));
  const isWhole = $derived(input.type === 'number' && input.whole);
  const id = $props.id();

  function shown(value: unknown): string {
    if (input.type === 'ticks' && typeof value === 'number') return asCycles(value, input.a_cycle);
    if (typeof value === 'number')
      return words().number(value, { maximumFractionDigits: 2, useGrouping: false });
    const options = 'options' in input ? input.options : [];
    const chosen = options.filter((it) => [value].flat().includes(it.value));
    return chosen.map((it) => it.label).join(', ');
  }

  // Both follow the value, so that an undo also clears what was wrongly typed.
  let text = $derived(shown(value));
  let wrong = $derived.by(() => (void value, false));

  const set = (value: unknown) => onset(same(value, standard) ? undefined : value);

  function enter() {
    if ('options' in input) return;
    const typed = parse(text);
    const number =
      input.type === 'ticks' ? Math.round(typed * input.a_cycle) : Math.round(typed * 100) / 100;
    const fits = !isWhole || Number.isInteger(number);
    wrong = text.trim() !== '' && !(fits && number >= input.least && number <= input.most);
    if (wrong) return;
    const next = text.trim() ? number : standard;
    text = shown(next);
    if (!same(next, value)) set(next);
  }

  function toggle(option: string, all: string[]) {
    const has = (it: string) => [value].flat().includes(it) !== (it === option);
    set(all.filter(has));
  }
</script>

<div class={[input.type, { changed }]}>
  {#if label}<small class="faint" aria-hidden="true">{label}</small>{/if}
  {#if input.type === 'choice'}
    <select aria-label={name} {value} onchange={(it) => set(it.currentTarget.value)}>
      {#each input.options as option (option.value)}
        <option value={option.value}>{option.label}</option>
      {/each}
    </select>
  {:else if input.type === 'several'}
    {const all = $derived(input.options.map((it) => it.value))}
    <div role="group" aria-label={name}>
      {#each input.options as option (option.value)}
        <label>
          <input
            type="checkbox"
            checked={[value].flat().includes(option.value)}
            onchange={() => toggle(option.value, all)}
          />
          {option.label}
        </label>
      {/each}
    </div>
  {:else}
    <input
      type="text"
      inputmode={input.type === 'number' && input.least >= 0 ? 'decimal' : 'text'}
      autocomplete="off"
      placeholder="—"
      aria-label={name}
      aria-invalid={wrong}
      aria-describedby={wrong || changed ? id : undefined}
      bind:value={text}
      onchange={enter}
    />
  {/if}
  {#if wrong && 'least' in input}
    {const range = $derived({ least: shown(input.least), most: shown(input.most) })}
    <small {id} class="alarm" role="alert">
      {t(isWhole ? 'house-range-whole' : 'house-range', range)}
    </small>
  {:else if changed && (standard !== null || input.type === 'number')}
    <small {id} class="faint">{t('house-was', { value: shown(standard) || '—' })}</small>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.1rem;
    align-content: start;
    justify-items: start;
    max-width: 100%;
  }
  small {
    font-size: 0.8rem;
  }
  input[type='text'] {
    width: 3.4rem;
    padding-inline: 0.3rem;
    text-align: center;
  }
  select {
    max-width: 100%;
  }
  .changed > :is(input, select) {
    border-color: var(--ink);
    font-weight: 600;
    background: #f9e6b3;
  }
  .alarm {
    max-width: 9rem;
  }
  @media (pointer: coarse) {
    input[type='text'],
    label {
      min-height: 2.4rem;
    }
  }
</style>
