<!-- The chronicle or a unit's history, as the server words it. The latest turn is first. -->
<script lang="ts">
  import type { Chapter, Passage } from '../generated';
  import { json, troubleOf, type Trouble } from '../net/api';
  import { replayLink } from '../review/links';
  import { t, words } from '../words/language.svelte';
  import { explainIn } from './refusals';
  import type { Season } from './season.svelte';

  const { season, route }: { season: Season; route: string } = $props();
  const version = $derived(season.view.version);
  const address = $derived(`${season.route}/${route}?language=${words().language}`);
  let chapters = $state.raw<Chapter[]>();
  let trouble = $state.raw<Trouble>();
  let tries = $state(0);

  $effect(() => {
    void [version, tries];
    let isWanted = true;
    json<Chapter[]>(address).then(
      (told) => isWanted && ([chapters, trouble] = [told.reverse(), undefined]),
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
