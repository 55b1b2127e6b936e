<!-- Whose view is on the table, and whether the record can be believed. -->
<script lang="ts">
  import icon from '../icon.svg';
  import { battleLink } from '../net/seats';
  import Icon from '../ui/Icon.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import { local, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { resultLink } from './links';
  import type { Replay } from './replay.svelte';

  const { replay, narrator }: { replay: Replay; narrator: Narrator } = $props();
  const { review, scenario, table } = $derived(replay);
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
  <div class="bar">
    <a href="#/" title={t('to-start')}><img src={icon} alt={t('to-start')} /></a>
    <h1>{local(scenario.title)}</h1>
    <div class="viewers" role="group" aria-label={t('review-viewer')}>
      {#each viewers as viewer (viewer)}
        <button
          class={viewer}
          aria-pressed={viewer === (replay.coming ?? replay.viewer)}
          aria-busy={viewer === replay.coming}
          onclick={() => replay.become(viewer)}
        >
          {viewer === 'blue' || viewer === 'red'
            ? t('review-knew', { army: narrator.army(viewer) })
            : t('review-truth')}
        </button>
      {/each}
    </div>
    {#if isSound}
      <button class="tool seal {seal}" onclick={() => (replay.pane = 'checks')}>
        <Icon name="seal" />{t(`review-seal-${seal}`)}
      </button>
    {/if}
    {#if !verification}
      <a class="tool" href={battleLink({ battle: review.battle, side: table.side })}>
        {t('review-to-battle')}
      </a>
    {:else if !uploaded}
      <a class="tool result" href={resultLink(review.id)}>{t('review-to-result')}</a>
    {/if}
    <LanguageSwitch />
  </div>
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
  .bar {
    display: flex;
    gap: 0 0.8rem;
    align-items: center;
    min-height: 3rem;
    padding: 0 0.7rem;
    white-space: nowrap;
    color: var(--paper);
    background: var(--ink);
  }
  img {
    display: block;
    width: 1.6rem;
  }
  h1 {
    overflow: hidden;
    font-size: 1.35rem;
    text-overflow: ellipsis;
  }
  .viewers {
    display: flex;
    min-width: 0;
    margin: auto;
    border: 1px solid #6a5c46;
    border-radius: 4px;
  }
  .viewers button {
    flex: 0 1 auto;
    padding: 0.35rem 0.8rem;
    overflow: hidden;
    border-radius: 3px;
    text-align: center;
    text-overflow: ellipsis;
  }
  .viewers .umpire {
    flex-shrink: 0;
  }
  .viewers [aria-pressed='true'] {
    font-weight: 600;
    background: var(--coat);
    box-shadow: 0 0 0 1px var(--paper);
  }
  .viewers .umpire[aria-pressed='true'] {
    color: var(--ink);
    background: var(--paper);
  }
  [aria-busy='true'] {
    cursor: progress;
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
    .bar {
      flex-wrap: wrap;
      gap: 0 0.5rem;
      font-size: 0.9rem;
    }
    h1 {
      flex: 1 1 0;
      font-size: 1.15rem;
    }
    .viewers {
      order: 1;
      width: 100%;
      margin-bottom: 0.4rem;
    }
    .viewers button {
      flex-grow: 1;
      padding: 0.5rem 0.4rem;
    }
  }
</style>
