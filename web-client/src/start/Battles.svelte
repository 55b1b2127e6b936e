<!-- The battles on offer, period by period. -->
<script lang="ts">
  import type { BookName, Scenario } from '../generated';
  import { BOOKS } from '../words/catalogue';
  import { named, t } from '../words/language.svelte';
  import ScenarioCard from './ScenarioCard.svelte';
  import Sides from './Sides.svelte';

  /** Without `scenarios`, it keeps their places. */
  const { scenarios }: { scenarios?: Scenario[] } = $props();
  const goTo = (book: BookName) => document.getElementById(book)?.scrollIntoView();
</script>

<div class="row shortcuts">
  {#each BOOKS as book (book)}
    <button class="button" onclick={() => goTo(book)}>{named('period', book)}</button>
  {/each}
</div>
{#if !scenarios}<p class="unseen" role="status">{t('loading')}</p>{/if}
{#each BOOKS as book (book)}
  <section id={book} aria-label={named('period', book)}>
    <div class="row period">
      <h3>{named('period', book)}</h3>
      <p class="faint">
        {t(`period-${book}-lead`)} <a href="#/rules/{book}">{t('period-rules')}</a>
      </p>
    </div>
    {#if !scenarios}
      {#each { length: 3 }, index (index)}<div class="card blank"></div>{/each}
    {/if}
    {#each scenarios?.filter(({ rulebook }) => rulebook === book) ?? [] as scenario (scenario.name)}
      <ScenarioCard {scenario}><Sides {scenario} /></ScenarioCard>
    {/each}
  </section>
{/each}

<style>
  .shortcuts {
    margin-bottom: 0.8rem;
  }
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 1.1rem;
    padding: 0.5rem 0 1.2rem;
  }
  .period {
    grid-column: 1 / -1;
    gap: 0.1rem 1rem;
    align-items: baseline;
    padding-bottom: 0.4rem;
    border-bottom: 3px double #b5a47c;
  }
  h3 {
    font-size: 1.4rem;
  }
  .blank {
    height: 30rem;
    background: linear-gradient(var(--shade) 50%, var(--cream) 0);
    animation: breathe 1s ease-in-out infinite alternate;
  }
  @keyframes breathe {
    to {
      opacity: 0.5;
    }
  }
  @media (width >= 700px) {
    .shortcuts {
      display: none;
    }
  }
</style>
