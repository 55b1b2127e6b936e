<!-- The chronicle or a unit's history, as the server words it. The latest turn is first. -->
<script lang="ts">
  import type { Chapter, Passage } from '../generated';
  import { json, troubleOf, type Trouble } from '../net/api';
  import { replayLink } from '../review/links';
  import { t, words } from '../words/language.svelte';
  import { explainIn } from './refusals';
  import type { Season } from './season.svelte';

  const TURNS_A_PAGE = 20;

  const { season, route }: { season: Season; route: string } = $props();
  const version = $derived(season.view.version);
  const address = $derived(`${season.route}/${route}?language=${words().language}`);
  let chapters = $state.raw<Chapter[]>();
  let hasEarlier = $state(false);
  let trouble = $state.raw<Trouble>();
  let tries = $state(0);
  let pages = $state(1);

  /** All that are shown are fetched again, since a secret of any turn may have been laid open. */
  async function read(from: string, count: number) {
    const told: Chapter[] = [];
    let isFull = true;
    for (let page = 0; page < count && isFull; page++) {
      const last = told.at(-1);
      const before = last ? `&before=${last.turn}` : '';
      const more = await json<Chapter[]>(`${from}&turns=${TURNS_A_PAGE}${before}`);
      isFull = more.length === TURNS_A_PAGE && more[0]?.turn !== 0;
      told.push(...more.reverse());
    }
    return { told, isFull };
  }

  $effect(() => {
    void [version, tries];
    let isWanted = true;
    read(address, pages).then(
      ({ told, isFull }) =>
        isWanted && ([chapters, hasEarlier, trouble] = [told, isFull, undefined]),
      (error) => isWanted && (trouble = troubleOf(error)),
    );
    return () => (isWanted = false);
  });

  function replayOf({ battle }: Passage) {
    const live = battle === null ? undefined : season.page.battles[battle];
    return live?.replay && live.battle ? replayLink(live.battle) : undefined;
  }
</script>

{#if trouble}
  <p class="alarm" role="alert">
    {explainIn(season.names, trouble)}
    <button class="button" onclick={() => tries++}>{t('try-again')}</button>
  </p>
{/if}
{#if chapters}
  {#each chapters as { turn, heading, passages } (turn)}
    <section>
      <h2>{heading}</h2>
      <ul>
        {#each passages as passage, index (index)}
          {const href = $derived(replayOf(passage))}
          <li class={{ major: passage.major }}>
            {passage.text}
            {#if href}
              <a {href} aria-label={t('atlas-replay-of', { number: (passage.battle ?? 0) + 1 })}>
                {t('atlas-replay')}
              </a>
            {/if}
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    <p class="prose faint">{t('atlas-nothing-yet')}</p>
  {/each}
  {#if hasEarlier}
    <p><button class="button" onclick={() => pages++}>{t('atlas-earlier-turns')}</button></p>
  {/if}
{:else if !trouble}
  <p class="faint" role="status">{t('loading')}</p>
{/if}

<style>
  h2 {
    margin-bottom: 0.4rem;
    padding-bottom: 0.2rem;
    border-bottom: 3px double var(--rule);
    font-size: 1.35rem;
  }
  li {
    padding: 0.15rem 0 0.15rem 0.7rem;
    border-left: 3px solid transparent;
    overflow-wrap: anywhere;
  }
  .major {
    margin-block: 0.2rem;
    border-color: var(--gold);
    font-weight: 600;
  }
  a {
    font-weight: 400;
  }
</style>
