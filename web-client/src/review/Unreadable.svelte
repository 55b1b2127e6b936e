<!-- A record that is damaged before its first step has only its verdict to show. -->
<script lang="ts">
  import Checks from '../dice/Checks.svelte';
  import type { Review } from '../generated';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { OPEN_A_RECORD } from './links';

  const { review }: { review: Review } = $props();
</script>

<Page title={t('review-title')}>
  <div class="stack">
    <h1>{t('review-unreadable')}</h1>
    {#if review.verification}<Checks verification={review.verification} />{/if}
    <p><a class="button large" href={OPEN_A_RECORD}>{t('review-another')}</a></p>
  </div>
</Page>

<style>
  div {
    max-width: 40rem;
    margin: auto;
  }
</style>
