<!-- The head of the start page: what this is, and the way into the lesson. -->
<script lang="ts">
  import { club } from '../club/club.svelte';
  import { CLUB } from '../club/links';
  import type { Summary } from '../generated';
  import { LEARN, learntIn } from '../lesson/lesson';
  import { battleLink } from '../net/seats';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import Soldiers from './Soldiers.svelte';

  /** `lesson` is the last that this browser began. */
  const { lesson, onchoose }: { lesson?: Summary; onchoose: () => void } = $props();
  const unfinished = $derived(
    lesson?.headline.outcome || lesson?.battle === learntIn() ? undefined : lesson,
  );
  const isNew = !learntIn();
</script>

<div class="welcome">
  <div class="stack words">
    <h1>{t('start-title')}</h1>
    <p class="prose faint">{t('start-lead')}</p>
    <div class="row">
      {#if unfinished}
        <a class="button large primary blue" href={battleLink(unfinished)}>
          <Icon name="play" />{t('start-resume')}
        </a>
      {:else}
        <a class={['button large', { 'primary blue': isNew }]} href={LEARN}>
          <Icon name="play" />{t('start-learn')}
        </a>
      {/if}
      <button
        class={['button large', { 'primary blue': !isNew && !unfinished }]}
        onclick={onchoose}
      >
        {t('start-choose')}
      </button>
    </div>
    <p class="faint">
      {#if unfinished}<a href={LEARN}>{t('lesson-again')}</a>{:else if club.me}<a href={CLUB}>
          {t('club-yours')}
        </a>{:else}{t('start-free')}{/if}
    </p>
  </div>
  <div class="picture"><Soldiers /></div>
</div>

<style>
  .welcome {
    display: grid;
    grid-template-columns: 6fr 5fr;
    gap: 0.5rem 3rem;
    align-items: center;
  }
  h1 {
    font-size: clamp(1.9rem, 4.2vw, 3.2rem);
    font-weight: 400;
    line-height: 1.08;
    text-wrap: balance;
  }
  .row {
    margin-top: 0.5rem;
  }
  .large {
    padding: 0.7rem 1.3rem;
    font-size: 1.08rem;
  }
  @media (width < 700px) {
    .welcome {
      grid-template-columns: 1fr;
      text-align: center;
    }
    .picture {
      order: -1;
      width: min(100%, 19rem);
      margin: -1rem auto 0.5rem;
    }
    .large {
      flex: 1 1 14rem;
    }
  }
</style>
