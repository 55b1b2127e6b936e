<!-- The ways to make a link reach a friend. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/language.svelte';
  import AddressForm from './AddressForm.svelte';
  import QrCode from './QrCode.svelte';
  import { addresses } from './reach.svelte';

  const { hash, onclose }: { hash: string; onclose: () => void } = $props();
  const networks = $derived(addresses.known?.networks ?? []);
  const open = $derived(networks.filter(({ listening }) => listening).map(({ url }) => url));
  let picked = $state<string>();
  const network = $derived(picked ?? open.find((url) => url === addresses.base) ?? open[0]);
  const port = $derived(new URL(networks[0]?.url ?? location.href).port || '80');

  function pick(url: string) {
    addresses.prefer((picked = url));
  }
</script>

<Dialog title={t('guide-title')} {onclose}>
  <section class="stack">
    <h3>{t('guide-home')}</h3>
    {#if network}
      <div class="beside">
        <div class="stack">
          <p>{t('guide-home-open')}</p>
          <code>{network}{hash}</code>
          {#if open.length > 1}
            <label>
              {t('guide-home-which')}
              <select bind:value={() => network, pick}>
                {#each open as url (url)}<option value={url}>{new URL(url).hostname}</option>{/each}
              </select>
            </label>
          {/if}
          <p class="faint">{t('guide-home-firewall')}</p>
        </div>
        <QrCode url={network + hash} />
      </div>
    {:else if networks[0]}
      <p>{t('guide-home-closed', { address: new URL(networks[0].url).hostname })}</p>
      <code>tinfield serve --listen 0.0.0.0:{port}</code>
    {:else}
      <p>{t('guide-home-none')}</p>
    {/if}
  </section>
  <section class="stack">
    <h3>{t('guide-tunnel')}</h3>
    <p>{t('guide-tunnel-lead')}</p>
    <code>cloudflared tunnel --url http://localhost:{port}</code>
    <code>ngrok http {port}</code>
    <AddressForm />
  </section>
  <section class="stack">
    <h3>{t('guide-server')}</h3>
    <p>{t('guide-server-lead')}</p>
  </section>
</Dialog>

<style>
  section {
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule);
  }
  .stack {
    gap: 0.45rem;
  }
  h3 {
    font-size: 1.25rem;
  }
  section :global(code) {
    padding: 0.3rem 0.6rem;
    border-radius: 3px;
    font-size: 0.87rem;
    background: var(--shade);
    overflow-wrap: anywhere;
    user-select: all;
  }
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
    align-items: start;
    justify-content: center;
  }
  .beside > div {
    flex: 1 1 14rem;
  }
</style>
