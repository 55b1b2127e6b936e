<!-- Every unfinished campaign that the reader runs, the neediest first. Nothing, if he runs none. -->
<script lang="ts">
  import { setTime } from '../clock/now';
  import { campaignLink } from '../club/links';
  import type { ClubDesk } from '../generated';
  import { json, troubleOf, type Trouble } from '../net/api';
  import { local, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Chores from './Chores.svelte';
  import Few from './Few.svelte';
  import { byNeed } from './matters';
  import Running from './Running.svelte';
  import { awaitedIn, dueInWords, listed, stageInWords } from './words';

  /** In milliseconds. */
  const EVERY = 15_000;
  let desks = $state.raw<ClubDesk['campaigns']>([]);
  let trouble = $state.raw<Trouble>();

  async function refresh() {
    if (document.hidden) return;
    try {
      const { now, campaigns } = await json<ClubDesk>('campaign-desk');
      setTime(now);
      [desks, trouble] = [campaigns.toSorted(byNeed), undefined];
    } catch (error) {
      trouble = troubleOf(error);
    }
  }

  $effect(() => {
    void refresh();
    const timer = setInterval(refresh, EVERY);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if desks.length > 0 || trouble}
  <section class="stack" aria-label={t('desk-club')}>
    <h2>{t('desk-club')}</h2>
    {#if trouble}<p class="alarm" role="alert">{explain(trouble)}</p>{/if}
    <div class="desks">
      {#each desks as desk (desk.card.id)}
        {const { card } = $derived(desk)}
        {const awaited = $derived(card.stage === 'running' ? awaitedIn(desk) : [])}
        <article
          class={['card', { urgent: desk.chores.length > 0 }]}
          aria-label={local(card.title)}
        >
          <header class="row">
            <h3>{local(card.title)}</h3>
            <a class="button" href={campaignLink(card.id, 'desk')}>{t('desk-go')}</a>
          </header>
          <p>
            {stageInWords(card)}.
            {#if card.deadline}{t('desk-turn-due', { due: dueInWords(card.deadline) })}{/if}
            {#if awaited.length > 0}<b>{t('desk-waiting-for', { names: listed(awaited) })}</b>{/if}
          </p>
          {#if desk.chores.length > 0}
            <Chores {desk} first={4} />
          {:else}
            <p class="faint">{t('desk-no-chores')}</p>
          {/if}
          {#if desk.running > 0}
            <h4 class="caption">{t('desk-running')} · {desk.running}</h4>
            <Few items={desk.battles} first={3} key={(it) => it.battle.number}>
              {#snippet row(running)}<Running {running} />{/snippet}
            </Few>
          {/if}
        </article>
      {/each}
    </div>
  </section>
{/if}

<style>
  h2 {
    font-size: clamp(1.45rem, 4vw, 1.9rem);
    font-weight: 400;
  }
  .desks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
    gap: 0.6rem;
    align-items: start;
  }
  article {
    display: grid;
    gap: 0.3rem;
    padding: 0.8rem 1rem;
    overflow-wrap: anywhere;
  }
  .urgent {
    border-left: 4px solid var(--gold);
  }
  h3 {
    flex: 1 1 10rem;
    font-size: 1.25rem;
  }
  h4 {
    margin-bottom: -0.5rem;
  }
</style>
