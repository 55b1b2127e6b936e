<!-- The battles on offer, period by period. -->
<script lang="ts">
  import type { BookName, Scenario, Side } from '../generated';
  import { BOOKS } from '../words/catalogue';
  import { local, named, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { begin } from './begin';
  import { Errand } from './errand.svelte';
  import type { Opponent } from './opponents';
  import ScenarioCard from './ScenarioCard.svelte';

  /** Without `scenarios`, it keeps their places. */
  const { scenarios, opponent }: { scenarios?: Scenario[]; opponent: Opponent } = $props();
  const errand = new Errand();
  let pressed = $state<string>();
  const against = $derived(
    opponent === 'friend' ? t('against-friend') : t('against-bot', { bot: named('bot', opponent) }),
  );
  const goTo = (book: BookName) => document.getElementById(book)?.scrollIntoView();

  async function fight({ name }: Scenario, side: Side) {
    pressed = name;
    location.assign(await begin(name, side, opponent));
  }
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
      <ScenarioCard {scenario}>
        <div class="sides">
          {#each ['blue', 'red'] as const as side (side)}
            <button
              class="button large {side}"
              aria-busy={errand.busy && pressed === scenario.name}
              onclick={() => errand.run(() => fight(scenario, side))}
            >
              {t('start-command', { army: local(scenario.armies[side].name) })}
            </button>
          {/each}
        </div>
        {#if errand.trouble && pressed === scenario.name}
          <p class="alarm" role="alert">{explain(errand.trouble)}</p>
        {:else}
          <small class="faint">{against}</small>
        {/if}
      </ScenarioCard>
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
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  .sides .button {
    padding-inline: 0.4rem;
    border-color: var(--coat);
    color: var(--coat);
  }
  .sides .button:hover,
  .sides .button:focus-visible {
    color: var(--cream);
    background: var(--coat);
  }
  small {
    text-align: center;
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
