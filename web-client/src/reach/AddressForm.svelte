<!-- The server's public address, which only a page with the host's key may change. -->
<script lang="ts">
  import { Errand } from '../net/errand.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { addresses } from './reach.svelte';

  const id = $props.id();
  const current = $derived(addresses.known?.public_url);
  let typed = $derived(current ?? '');
  const saving = new Errand();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const url = typed.trim();
    void saving.run(() => addresses.change(url ? url.replace(/^(?!\w+:\/\/)/, 'https://') : null));
  }
</script>

{#if addresses.known?.is_host}
  <label for={id}>{t('address-label')}</label>
  <form class="row" {onsubmit}>
    <input
      {id}
      type="text"
      inputmode="url"
      autocapitalize="off"
      spellcheck="false"
      placeholder="https://"
      bind:value={typed}
    />
    <button class="button primary" aria-busy={saving.busy}>{t('address-save')}</button>
  </form>
  {#if saving.trouble}<p class="alarm" role="alert">{explain(saving.trouble)}</p>{/if}
{:else}
  <p>{t('address-by-command')}</p>
  <code>tinfield address https://…</code>
{/if}
<p class="now" role="status">{current ? t('address-now', { url: current }) : ''}</p>

<style>
  input {
    flex: 1 1 12rem;
    min-width: 0;
  }
  .now {
    color: var(--good);
    overflow-wrap: anywhere;
  }
</style>
