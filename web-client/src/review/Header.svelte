<!-- Whose view is on the table, and whether the record can be believed. -->
<script lang="ts">
  import Bar from '../battle/Bar.svelte';
  import { battleLink } from '../net/seats';
  import Icon from '../ui/Icon.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import { local, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { resultLink } from './links';
  import type { Replay } from './replay.svelte';
  import Viewers from './Viewers.svelte';

  const { replay, narrator }: { replay: Replay; narrator: Narrator } = $props();
  const { review, scenario } = $derived(replay);
  const { verification, viewers, uploaded } = $derived(review);
  const isSound = $derived(verification?.verdict === 'sound');
  const seal = $derived.by(() => {
    if (verification?.checks.resolution.status !== 'passed') return 'unfought';
    return review.our_key ? 'sound' : 'foreign';
  });
  const doubt = $derived(replay.hasTruth ? verification?.verdict : 'side-view');
</script>

<svelte:head>
  <title>{t('review-of', { title: local(scenario.title) })} · Tinfield</title>
</svelte:head>

<header>
  <Bar title={local(scenario.title)} campaign={review.campaign}>
    <Viewers
      {viewers}
      chosen={replay.coming ?? replay.viewer}
      busy={!!replay.coming}
      inWords={(it) =>
        it === 'blue' || it === 'red'
          ? t('review-knew', { army: narrator.army(it) })
          : t('review-truth')}
      onchoose={(viewer) => replay.become(viewer)}
    />
    {#if isSound}
      <button class="tool seal {seal}" onclick={() => (replay.pane = 'checks')}>
        <Icon name="seal" />{t(`review-seal-${seal}`)}
      </button>
    {/if}
    {#if !verification && replay.seat}
      <a class="tool" href={battleLink(replay.seat)}>
        {t('review-to-battle')}
      </a>
    {:else if !uploaded}
      <a class="tool result" href={resultLink(review.id)}>{t('review-to-result')}</a>
    {/if}
    <LanguageSwitch />
  </Bar>
  {#if verification && !isSound}
    <p class={doubt} role="alert">
      <Icon name="warning" />
      <b>{t(`review-doubt-${doubt}`, { entry: String(verification.first?.entry ?? 0) })}</b>
      <button onclick={() => (replay.pane = 'checks')}><u>{t('review-see-checks')}</u></button>
    </p>
  {/if}
</header>

<style>
  header {
    grid-area: header;
  }
  .seal {
    font-weight: 600;
    color: #f5cf6e;
  }
  .seal.sound {
    color: #a9dcae;
  }
  p {
    padding: 0.45rem 0.8rem;
    text-align: center;
    background: #f5d88d;
  }
  p.unsound {
    color: var(--cream);
    background: var(--alarm);
  }
  @media (width < 900px) {
    header {
      --wrap: wrap;
    }
    header :global(h1) {
      flex: 1 1 0;
    }
  }
</style>
