<!-- A button for each thing that the server says the selection can or cannot do. -->
<script lang="ts">
  import type { Action, Choice } from '../generated';
  import { named, t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Aiming from './Aiming.svelte';
  import Objection from './Objection.svelte';
  import type { Planner } from './planner.svelte';
  import { variantOf } from './steps';

  const { planner, narrator }: { planner: Planner; narrator: Narrator } = $props();

  /** Seldom wanted, or done more easily by dragging. */
  const RARE: Action['do'][] = [
    'turn',
    'wheel',
    'face-about',
    'withdraw',
    'retreat',
    'take-off-armour',
    'put-on-armour',
  ];
  const { tool, choices } = $derived(planner);
  /** The barred choice whose reason has been asked for. */
  let asked = $state.raw<Choice>();
  const bar = $derived(asked && choices.includes(asked) ? planner.barTo(asked) : undefined);

  const kinds = $derived(
    [...new Set(choices.map(({ action }) => action.do))].map((kind) => ({
      kind,
      variants: choices.filter(({ action }) => action.do === kind),
    })),
  );

  const rare = $derived(kinds.filter(({ kind }) => RARE.includes(kind)));

  function press(choice: Choice) {
    asked = choice;
    if (!planner.barTo(choice)) planner.take(choice);
  }
</script>

{#snippet button(choice: Choice, label: string)}
  {const barred = $derived(planner.barTo(choice))}
  <button
    class="button"
    data-coach={variantOf(choice.action)}
    aria-label={narrator.choice(choice.action)}
    aria-disabled={!!barred}
    aria-pressed={['nothing', 'shares'].includes(choice.aim.at) ? undefined : tool === choice}
    title={barred
      ? narrator.reason(barred)
      : choice.reach
        ? t('orders-reach', { length: words().number(choice.reach) })
        : undefined}
    onclick={() => press(choice)}
  >
    {label}
  </button>
{/snippet}

{#snippet row(some: typeof kinds)}
  <div class="row">
    {#each some as { kind, variants } (kind)}
      <div class="kind">
        {#if variants.every(({ action }) => narrator.variant(action))}
          <span class="faint">{named('action', kind)}</span>
        {/if}
        {#each variants as choice (variantOf(choice.action))}
          {@render button(choice, narrator.variant(choice.action) || narrator.deed(choice.action))}
        {/each}
      </div>
    {/each}
  </div>
{/snippet}

{@render row(kinds.filter(({ kind }) => !RARE.includes(kind)))}
{#if rare.length > 0}
  <details>
    <summary class="faint">{t('orders-more')}</summary>
    {@render row(rare)}
  </details>
{/if}
{#if bar}<Objection {bar} {narrator} />{/if}
{#if tool}<Aiming {planner} {narrator} {tool} />{/if}

<style>
  .row {
    gap: 0.3rem 0.6rem;
    font-size: 0.9rem;
  }
  .button {
    padding: 0.12rem 0.42rem;
  }
  summary {
    width: fit-content;
    font-size: 0.9rem;
  }
  details .row {
    padding-top: 0.3rem;
  }
  .kind {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 2px;
    align-items: baseline;
  }
  .kind span {
    padding-right: 0.25rem;
  }
</style>
