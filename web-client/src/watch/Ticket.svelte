<!-- The link that a player hands to those who would watch. -->
<script lang="ts">
  import { api, troubleOf } from '../net/api';
  import ShareLink from '../reach/ShareLink.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';

  const { secret }: { secret: string } = $props();
</script>

<p>{t('watch-how')}</p>
{#await api.ticket(secret)}
  <p class="faint" role="status">{t('loading')}</p>
{:then { ticket }}
  <ShareLink hash="#/watch/{ticket}" label={t('watch-link')} />
{:catch error}
  <p class="alarm" role="alert">{explain(troubleOf(error))}</p>
{/await}
