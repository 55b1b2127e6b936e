<!-- A link that works once, and gives this seat to another device. -->
<script lang="ts">
  import type { Transfer } from '../generated';
  import { api } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import type { Seat } from '../net/seats';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import ShareLink from './ShareLink.svelte';

  const { seat }: { seat: Seat } = $props();
  const TRANSFERS: Transfer[] = ['share', 'move'];
  let transfer = $state<Transfer>('share');
  let made = $state.raw<{ transfer: Transfer; invitation: string }>();
  const making = new Errand();

  async function make(transfer: Transfer) {
    made = { transfer, ...(await api.transfer(seat.secret, transfer)) };
  }
</script>

<p>{t('move-lead')}</p>
<div role="radiogroup" aria-label={t('move-how')}>
  {#each TRANSFERS as value (value)}
    <label>
      <input type="radio" name="transfer" {value} bind:group={transfer} />
      <span><b>{t(`move-${value}`)}</b> {t(`move-${value}-lead`)}</span>
    </label>
  {/each}
</div>
<p>
  <button
    class={['button large', { primary: made?.transfer !== transfer }]}
    aria-busy={making.busy}
    onclick={() => making.run(() => make(transfer))}
  >
    {t(made ? 'move-again' : 'move-make')}
  </button>
</p>
{#if making.trouble}<p class="alarm" role="alert">{explain(making.trouble)}</p>{/if}
{#if made?.transfer === transfer}
  <ShareLink hash="#/join/{made.invitation}" label={t('move-link')} scannable />
  <p class="faint" role="status">{t('move-secret')}</p>
{/if}

<style>
  label {
    display: flex;
    gap: 0.5rem;
    align-items: baseline;
    padding: 0.3rem 0;
  }
</style>
