<!-- Both sides' orders for the cycle on the table, as the server received them. -->
<script lang="ts">
  import type { Order, Trace } from '../generated';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Replay } from './replay.svelte';
  import { clock, orderInWords } from './wording';

  const { replay, narrator }: { replay: Replay; narrator: Narrator } = $props();
  const { step, opening, steps } = $derived(replay);
  const resolved = $derived(clock(step.at));

  /** From where the unit stood as the order was given. */
  function show({ unit, actions }: Order) {
    const placeOf = (id: number) => steps[opening - 1]?.view.units.find((it) => it.id === id);
    const points = [{ target: unit }, ...(actions ?? [])].flatMap((it) => {
      const at = 'to' in it ? it.to : 'target' in it ? placeOf(it.target)?.pose.at : undefined;
      return at ? [at] : [];
    });
    const way: Trace = { trace: 'way', points };
    replay.pick({ unit });
    replay.playback.seek(opening, 0);
    replay.draw([way]);
  }
</script>

<div>
  <h2>{t('cycle', { cycle: step.cycle })}</h2>
  {#if resolved}<p class="faint">{t('received-resolved', { time: resolved })}</p>{/if}
</div>
{#each ['blue', 'red'] as const as side (side)}
  {const received = $derived(step.received[side])}
  {const time = $derived(received && clock(received.at))}
  <section class={side} aria-label={narrator.army(side)}>
    <h3>{narrator.army(side)}</h3>
    {#if !received}
      <p class="faint">{t(opening ? 'received-secret' : 'received-not-yet')}</p>
    {:else}
      <p class="faint">
        {time ? t('received-at', { time }) : ''}
        {t('received-revision', { revision: received.revision })}
      </p>
      <ul>
        {#each received.orders as order (order)}
          <li>
            <button aria-pressed={order.unit === replay.unit} onclick={() => show(order)}>
              <b>{narrator.unit(order.unit)}:</b>
              {orderInWords(narrator, order, steps[opening - 1]?.view)}
            </button>
          </li>
        {:else}
          <li>{t('received-none')}</li>
        {/each}
      </ul>
      {#if received.orders.length > 0}
        <details>
          <summary class="faint">{t('received-exactly')}</summary>
          <code>{JSON.stringify(received.orders)}</code>
        </details>
      {/if}
    {/if}
  </section>
{/each}
<p class="faint">{t('received-note')}</p>

<style>
  h2 {
    font-size: 1.3rem;
  }
  h3 {
    font-size: 1.1rem;
    color: var(--coat);
  }
  section {
    padding-left: 0.6rem;
    border-left: 3px solid var(--coat);
  }
  .faint,
  code {
    font-size: 0.87rem;
  }
  button {
    width: 100%;
    padding: 0.25rem 0.3rem;
    border-radius: 3px;
  }
  button:hover {
    background: var(--cream);
  }
  button[aria-pressed='true'] {
    background: #f5d88d;
  }
  summary {
    padding: 0.25rem 0;
  }
</style>
