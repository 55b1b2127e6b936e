<!-- One seat's orders as the server received them, with their time and their receipt. -->
<script lang="ts">
  import type { Order, Received, Side, View } from '../generated';
  import { seatInWords } from '../log/rulings';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { clock, orderInWords } from './wording';

  interface Props {
    /** A draft has only its orders. */
    received: Partial<Received> & Pick<Received, 'seat' | 'orders'>;
    side: Side;
    narrator: Narrator;
    name?: string;
    before?: View;
    picked?: number;
    onorder: (order: Order) => void;
  }

  const { received, side, narrator, name, before, picked, onorder }: Props = $props();
  const { seat, orders, at, revision, late, digest, nonce } = $derived(received);
  const time = $derived(clock(at ?? null));
</script>

<h3><bdi>{name ?? seatInWords(narrator, side, seat)}</bdi></h3>
<p class="faint">
  {late ? t('received-late') : time ? t('received-at', { time }) : ''}
  {revision === undefined ? t('received-draft') : t('received-revision', { revision })}
</p>
<ul>
  {#each orders as order (order)}
    <li>
      <button aria-pressed={order.unit === picked} onclick={() => onorder(order)}>
        <b>{narrator.unit(order.unit)}:</b>
        {orderInWords(narrator, order, before)}
      </button>
    </li>
  {:else}
    <li>{t('received-none')}</li>
  {/each}
</ul>
{#if digest}
  <details>
    <summary class="faint">{t('received-exactly')}</summary>
    <p><code>{JSON.stringify(orders)}</code></p>
    <p class="faint">{t('received-digest')} <code>{digest}</code></p>
    <p class="faint">{t('received-nonce')} <code>{nonce}</code></p>
  </details>
{/if}

<style>
  h3 {
    font-size: 1.1rem;
    color: var(--coat);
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
