<script lang="ts">
  import { setTime } from '../clock/now';
  import { club } from '../club/club.svelte';
  import type { Scenario, Summary } from '../generated';
  import { LESSON } from '../lesson/lesson';
  import { api, type Trouble } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import { seats } from '../net/seats';
  import Moved from '../reach/Moved.svelte';
  import { OPEN_A_RECORD } from '../review/links';
  import Icon from '../ui/Icon.svelte';
  import Later from '../ui/Later.svelte';
  import { whenNear } from '../ui/near';
  import Page from '../ui/Page.svelte';
  import { t, withWords } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Battles from './Battles.svelte';
  import Setup from './Setup.svelte';
  import Welcome from './Welcome.svelte';

  const [offer, roll] = [new Errand(), new Errand()];
  let scenarios = $state.raw<Scenario[]>();
  /** A quick battle is generated only for somebody who scrolls to it. */
  let isAtTheEnd = $state(false);
  let summaries = $state.raw<Summary[]>();
  let chooser = $state<HTMLElement>();

  const isLesson = ({ headline }: Summary) => headline.scenario === LESSON;
  const mine = $derived(summaries?.filter((summary) => !isLesson(summary)));

  function load() {
    const secrets = seats.all().map(({ secret }) => secret);
    if (club.known) club.check();
    void offer.run(async () => (scenarios ??= await api.scenarios()));
    void roll.run(async () => {
      summaries = (await api.myBattles(secrets)).filter((it) => it !== null);
      if (summaries[0]) setTime(summaries[0].now);
    });
  }
  load();

  function toChooser() {
    chooser?.focus({ preventScroll: true });
    chooser?.scrollIntoView();
  }
</script>

<svelte:window ononline={load} />
<svelte:document onvisibilitychange={() => document.hidden || load()} />

{#snippet outage(trouble: Trouble)}
  <div class="card row outage" role="alert">
    <Icon name="warning" />
    <p class="prose">{navigator.onLine ? explain(trouble) : t('start-offline')}</p>
    <button class="button large primary" onclick={load}>{t('try-again')}</button>
  </div>
{/snippet}

<Page>
  <Moved />
  {#if club.isShut}
    <Later part={withWords(import('../club/Shut.svelte'), 'club')} props={{}} />
  {:else}
    <Welcome lesson={summaries?.find(isLesson)} onchoose={toChooser} />
  {/if}

  {#if mine?.length}
    <h2>{t('start-my-battles')}</h2>
    <Later part={import('./MyBattles.svelte')} props={{ summaries: mine }} />
  {:else if roll.trouble && !offer.trouble}
    <h2>{t('start-my-battles')}</h2>
    {@render outage(roll.trouble)}
  {/if}

  {#if !club.isShut}{@render offers()}{/if}
</Page>

{#snippet offers()}
  <div class="chooser" tabindex="-1" bind:this={chooser}>
    {#if offer.trouble}
      {@render outage(offer.trouble)}
    {:else}
      <h2>{t('start-opponent')}</h2>
      <Setup />
      <h2>{t('start-battle')}</h2>
      <Battles {scenarios} />
      {#if isAtTheEnd}
        <Later part={withWords(import('../quick/QuickBattle.svelte'), 'quick')} props={{}} />
      {:else if scenarios}
        <div {@attach whenNear(600, () => (isAtTheEnd = true))}></div>
      {/if}
    {/if}
  </div>

  <div class="more">
    {#if mine?.length === 0}
      <section class="stack">
        <h2>{t('start-my-battles')}</h2>
        <p class="faint">{t('start-no-battles')}</p>
      </section>
    {/if}
    <section class="stack">
      <h2>{t('start-editor')}</h2>
      <p class="faint">{t('start-editor-lead')}</p>
      <p><a class="button" href="#/editor"><Icon name="ruler" />{t('editor')}</a></p>
    </section>
    <section class="stack">
      <h2>{t('start-record')}</h2>
      <p class="faint">{t('start-record-lead')}</p>
      <p><a class="button" href={OPEN_A_RECORD}><Icon name="seal" />{t('start-record-open')}</a></p>
    </section>
  </div>
{/snippet}

<style>
  h2 {
    margin: 2rem 0 0.7rem;
    font-size: clamp(1.45rem, 4vw, 1.9rem);
    font-weight: 400;
  }
  .chooser {
    display: flow-root;
    outline: 0;
  }
  .outage {
    gap: 0.8rem;
    margin: 1.5rem 0;
    padding: 1rem 1.2rem;
    border-left: 4px solid var(--gold);
  }
  .outage p {
    flex: 1 1 14rem;
  }
  .more {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.5rem 3rem;
    margin-top: 1.5rem;
    padding-top: 1.5rem;
    border-top: 1px solid var(--rule);
  }
  .more .stack {
    gap: 0.4rem;
  }
  .more h2 {
    margin: 0;
    font-size: 1.3rem;
  }
</style>
