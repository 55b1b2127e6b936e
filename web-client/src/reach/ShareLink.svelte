<!-- A link to hand to somebody. It says so if he could not follow it from afar. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Later from '../ui/Later.svelte';
  import { t, withWords } from '../words/language.svelte';
  import { rangeOf } from './address';
  import { addresses } from './reach.svelte';

  interface Props {
    hash: string;
    label: string;
    primary?: boolean;
    /** Shows the QR code from the start. */
    scannable?: boolean;
  }
  const { hash, label, primary = false, scannable = false }: Props = $props();
  const asked = addresses.refresh();
  const url = $derived(new URL(hash, addresses.base).href);
  const range = $derived(rangeOf(url));
  /** He may have left the address of a tunnel that has since closed. */
  const isHost = $derived(addresses.known?.is_host || rangeOf(location.href) === 'machine');
  let field = $state<HTMLInputElement>();
  let copied = $state<string>();
  let showsCode = $derived(scannable);
  let showsGuide = $state(false);

  async function copy() {
    field?.select();
    try {
      await navigator.clipboard.writeText(url);
      copied = url;
    } catch {
      // A page on plain HTTP has no clipboard but this.
      if (document.execCommand('copy')) copied = url;
    }
  }

  /** It fails when the player thinks better of it. */
  const share = () => navigator.share({ url }).catch(() => undefined);
</script>

<!-- The host may have been away at his terminal, changing the address. -->
<svelte:window onfocus={addresses.refresh} />

{#await asked}
  <p class="faint" role="status">{t('loading')}</p>
{:then}
  <div class="link stack">
    <div class="row">
      <input
        type="text"
        readonly
        aria-label={label}
        value={url}
        bind:this={field}
        onfocus={() => field?.select()}
      />
      <button class={['button', { primary }]} aria-live="polite" onclick={copy}>
        {t(copied === url ? 'link-copied' : 'link-copy')}
      </button>
      {#if 'share' in navigator}<button class="button" onclick={share}>
          {t('link-share')}
        </button>{/if}
      {#if range !== 'machine'}
        <button class="button" aria-pressed={showsCode} onclick={() => (showsCode = !showsCode)}>
          {t('link-code')}
        </button>
      {/if}
    </div>
    {#if showsCode && range !== 'machine'}
      <Later part={import('./QrCode.svelte')} props={{ url }} />
    {/if}
    {#if range !== 'world' || isHost}
      <p class={range === 'machine' ? 'alarm' : 'faint'}>
        {#if range !== 'world'}<Icon name="warning" /> {t(`link-range-${range}`)}{/if}
        <button class="guide" onclick={() => (showsGuide = true)}>
          {t(range === 'world' ? 'link-change' : 'link-guide')}
        </button>
      </p>
    {/if}
  </div>
{/await}
{#if showsGuide}
  <Later
    part={withWords(import('./Guide.svelte'), 'reach')}
    props={{ hash, onclose: () => (showsGuide = false) }}
  />
{/if}

<style>
  .link {
    gap: 0.4rem;
  }
  .row {
    gap: 0.3rem;
    align-items: stretch;
  }
  input {
    flex: 1 1 6rem;
    min-width: 0;
    text-overflow: ellipsis;
  }
  p {
    font-size: 0.87rem;
  }
  .guide {
    padding-block: 0.2rem;
    font-weight: 600;
    text-decoration: underline;
  }
</style>
