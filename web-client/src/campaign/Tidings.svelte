<!-- What has changed under the reader, and whether the page is out of date. -->
<script lang="ts">
  import { signInLink } from '../club/links';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { News } from './news';
  import { orderInWords } from './orders/words';
  import { explainIn } from './refusals';
  import type { Season } from './season.svelte';

  const { season, here }: { season: Season; here: string } = $props();
  const { names, trouble } = $derived(season);

  function inWords(news: News) {
    const key = `atlas-news-${news.of}`;
    if ('turn' in news) return t(key, { turn: names.turn(news.turn) });
    if ('seat' in news) return t(key, { seat: names.seat(news.seat) });
    if (!('edits' in news)) return t(key);
    const orders = news.edits.map(
      (it) => `${names.unit(it.unit)} ${orderInWords(names, it.order)}`,
    );
    return t(key, { orders: orders.join('; ') });
  }
</script>

{#if trouble}
  <p class="card alarm" role="alert">
    {#if trouble.code === 'signed-out'}
      {t('atlas-signed-out')}
      <a class="button" href={signInLink(here)}>{t('atlas-sign-in')}</a>
    {:else if trouble.code === 'not-found'}
      {t('atlas-unknown')}
    {:else}
      {trouble.code === 'unreachable' ? t('atlas-offline') : explainIn(names, trouble)}
    {/if}
  </p>
{/if}
<div aria-live="polite">
  {#each season.news as news (news)}
    <p class="card">
      {inWords(news)}
      <Tool
        icon="close"
        label={t('atlas-dismiss')}
        onclick={() => (season.news = season.news.filter((it) => it !== news))}
      />
    </p>
  {/each}
</div>

<style>
  p {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2.3rem;
    margin-top: 0.4rem;
    padding: 0.1rem 0.3rem 0.1rem 0.8rem;
  }
  .alarm {
    border-color: var(--alarm);
    color: var(--alarm);
  }
  a {
    flex: none;
  }
</style>
