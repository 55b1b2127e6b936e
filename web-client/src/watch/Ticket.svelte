<!-- The link that is handed to those who would watch. -->
<script lang="ts">
  import type { Refusal } from '../generated';
  import { api, troubleOf } from '../net/api';
  import ShareLink from '../reach/ShareLink.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';

  type Props = { secret: string; revoke?: () => Promise<Refusal | undefined> };
  const { secret, revoke }: Props = $props();
  let admission = $derived(api.ticket(secret));
  let refusal = $state.raw<Refusal>();
  let isRenewed = $state(false);

  async function renew() {
    refusal = await revoke?.();
    if (!refusal) [admission, isRenewed] = [api.ticket(secret), true];
  }
</script>

<p>{t('watch-how')}</p>
{#await admission}
  <p class="faint" role="status">{t('loading')}</p>
{:then { ticket }}
  <ShareLink hash="#/watch/{ticket}" label={t('watch-link')} />
{:catch error}
  <p class="alarm" role="alert">{explain(troubleOf(error))}</p>
{/await}
{#if revoke}
  <p class="row">
    <button class="button" onclick={renew}>{t('watch-revoke')}</button>
    <span role="status">{refusal ? explain(refusal) : isRenewed ? t('watch-revoked') : ''}</span>
  </p>
{/if}
