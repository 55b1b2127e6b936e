<script lang="ts">
  import { recall, remember } from '../net/storage';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import { fetchSeats } from './forwarding';
  import { addresses } from './reach.svelte';

  const DISMISSED = 'moved-from';
  const forwarding = $derived(addresses.known?.forwarding);
  let dismissed = $state(recall<string>(DISMISSED));
  let outcome = $state<'asked' | 'none'>();

  function dismiss() {
    remember(DISMISSED, (dismissed = forwarding?.from[0]));
  }

  async function fetchFrom(address: string) {
    if (!forwarding) return;
    outcome = 'asked';
    if ((await fetchSeats(address, forwarding)) === 0) outcome = 'none';
    else location.reload();
  }
</script>

<!-- The server's word lasts an hour. -->
<svelte:window onfocus={addresses.refresh} />

<!-- A battle that has no seat here is reason enough to offer it again. -->
{#if forwarding && (dismissed !== forwarding.from[0] || location.hash.startsWith('#/battle'))}
  <section class="card" aria-label={t('moved-title')}>
    <div class="stack">
      <p><b>{t('moved-title')}</b> {t('moved-lead')}</p>
      <div class="row">
        {#each forwarding.from as address (address)}
          <button class="button" onclick={() => fetchFrom(address)}>
            {t('moved-fetch', { address: new URL(address).host })}
          </button>
        {/each}
      </div>
      {#if outcome}<p class="faint" role="status">{t(`moved-${outcome}`)}</p>{/if}
    </div>
    {#if !location.hash.startsWith('#/battle')}
      <Tool icon="close" label={t('close')} onclick={dismiss} />
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    gap: 0.8rem;
    max-width: 46rem;
    margin: 1.5rem auto;
    padding: 0.8rem 1rem;
    border-left: 4px solid var(--gold);
  }
  .stack {
    flex: 1;
    gap: 0.5rem;
  }
  button {
    overflow-wrap: anywhere;
  }
</style>
