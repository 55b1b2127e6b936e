<!-- The link by which anyone may open a battle. -->
<script lang="ts">
  import { api } from '../net/api';
  import { t } from '../words/language.svelte';

  const { link, title, label }: { link: string; title: string; label?: string } = $props();
  const id = $props.id();
  let base = $state(location.href);
  let field: HTMLInputElement;
  let copied = $state(false);
  const url = $derived(new URL(link, base).href);
  const isLoopback = $derived(/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname));

  // If the server does not answer, this page's own address will do.
  api.server().then(
    ({ public_url }) => (base = public_url ?? base),
    () => undefined,
  );

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(url);
      copied = true;
    } catch {
      // A page on plain HTTP has no clipboard but this.
      copied = document.execCommand('copy');
    }
  }

  /** It fails when the player thinks better of it. */
  const share = () => navigator.share({ title, url }).catch(() => undefined);
</script>

<div class="row">
  <label for={id} class="faint">{label ?? t('result-link')}</label>
  <input {id} type="text" readonly value={url} bind:this={field} onfocus={() => field.select()} />
  <button class="button" aria-live="polite" onclick={copy}>
    {t(copied ? 'invite-copied' : 'result-copy')}
  </button>
  {#if 'share' in navigator}<button class="button" onclick={share}>{t('result-share')}</button>{/if}
  {#if copied && isLoopback}<small class="faint">{t('result-loopback')}</small>{/if}
</div>

<style>
  div {
    gap: 0.25rem 0.4rem;
    align-items: stretch;
  }
  label,
  small {
    width: 100%;
    font-size: 0.87rem;
  }
  input {
    flex: 1;
    width: 5rem;
    text-overflow: ellipsis;
  }
</style>
