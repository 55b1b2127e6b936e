<script lang="ts">
  import type { Origin, Rule } from '../generated';
  import { named, t } from '../words/language.svelte';
  import Mark from './Mark.svelte';
  import { reading } from './reading.svelte';

  /** A `brief` link is the sign alone, for where there are many. */
  type Props = { rule: Rule; origin?: Origin; brief?: boolean };
  const { rule, origin, brief = false }: Props = $props();
  const open = () => (reading.rule = rule);
</script>

{#if brief}
  {const label = $derived(
    t('link-to-rule', {
      rule: named('rule', rule),
      origin: origin ? named('origin', origin) : 'none',
    }),
  )}
  <button class="brief" title={label} aria-label={label} onclick={open}>§</button>
{:else}
  <button onclick={open}>
    <u>§&nbsp;{named('rule', rule)}</u>
    {#if origin}<Mark {origin} />{/if}
  </button>
{/if}

<style>
  button {
    font-size: 0.82rem;
    color: var(--faint);
  }
  u {
    text-decoration-color: var(--rule);
    text-underline-offset: 2px;
  }
  button:hover u {
    text-decoration-color: currentColor;
  }
  .brief {
    width: 24px;
    height: 24px;
    border-radius: 3px;
    text-align: center;
  }
  .brief:hover {
    color: var(--ink);
    background: var(--shade);
  }
  @media (pointer: coarse) {
    .brief {
      width: 2.2rem;
      height: 1.9rem;
    }
  }
</style>
