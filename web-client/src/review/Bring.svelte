<!-- The way in for a record's file, from this server or any other. -->
<script lang="ts">
  import { club } from '../club/club.svelte';
  import { signInLink } from '../club/links';
  import type { Review } from '../generated';
  import { troubleOf, type Trouble } from '../net/api';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import DropZone from './DropZone.svelte';
  import { bring } from './files';

  /** `missing`: a link led here, and the server has nothing under it. */
  type Props = { onbrought: (review: Review) => void; missing?: boolean };
  const { onbrought, missing = false }: Props = $props();
  let name = $state<string>();
  let trouble = $state.raw<Trouble>();

  async function take(file: File) {
    if (name && !trouble) return;
    [name, trouble] = [file.name, undefined];
    try {
      onbrought(await bring(file));
    } catch (error) {
      trouble = troubleOf(error);
    }
  }
</script>

<Page title={t('review-title')}>
  <div class="stack">
    <h1>{t(missing ? 'review-missing' : 'review-title')}</h1>
    {#if missing && club.me}
      <p class="prose">{t('review-missing-campaign')}</p>
    {:else if missing && club.known?.founded}
      <p class="prose">{t('review-missing-sign-in')}</p>
      <p>
        <a class="button large primary" href={signInLink(location.hash)}>{t('club-sign-in')}</a>
      </p>
    {/if}
    <p class="prose">{t(missing ? 'review-missing-lead' : 'review-lead')}</p>
    <DropZone large label={t('review-choose')} hint={t('review-drop')} onfile={take} />
    {#if trouble}
      <p class="alarm" role="alert">
        <b>{name}</b>: {trouble.code === 'too-large' ? t('review-too-large') : explain(trouble)}
      </p>
    {:else if name}
      <p role="status"><b>{name}</b>: {t('review-reading')}</p>
    {/if}
    <p class="faint">{t('review-kept')}</p>
  </div>
</Page>

<style>
  div {
    max-width: 40rem;
    margin: 4vh auto;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 2.2rem;
  }
</style>
