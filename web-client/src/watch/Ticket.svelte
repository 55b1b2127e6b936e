<!-- The link that a player hands to those who would watch. -->
<script lang="ts">
  import { api, troubleOf } from '../net/api';
  import Share from '../result/Share.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';

  const { secret }: { secret: string } = $props();
</script>

<p>{t('watch-how')}</p>
{#await api.ticket(secret)}
  <p class="faint" role="status">{t('loading')}</p>
{:then { ticket }}
  <Share link="#/watch/{ticket}" title="Tinfield" label={t('watch-link')} />
{:catch error}
  <p class="alarm" role="alert">{explain(troubleOf(error))}</p>
{/await}
