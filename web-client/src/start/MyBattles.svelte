<!-- The battles in which this browser has a seat: those that wait for its orders first. -->
<script lang="ts">
  import type { Summary } from '../generated';
  import { battleLink } from '../net/seats';
  import { local, named, t, words } from '../words/language.svelte';

  const { summaries }: { summaries: Summary[] } = $props();
  const FEW = 6;
  let showsAll = $state(false);

  function standing({ headline: { outcome }, side, committed, company }: Summary) {
    if (outcome) return !outcome.winner ? 'drawn' : outcome.winner === side ? 'won' : 'lost';
    return !company.enemy_joined ? 'uninvited' : committed ? 'waiting' : 'due';
  }

  const rank = (it: Summary) => (it.headline.outcome ? 2 : standing(it) === 'due' ? 0 : 1);
  const sorted = $derived(
    summaries.toSorted((a, b) => rank(a) - rank(b) || b.headline.at - a.headline.at),
  );

  const dateOf = (at: number) =>
    new Date(at).toLocaleString(words().language, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<ul>
  {#each showsAll ? sorted : sorted.slice(0, FEW) as summary (battleLink(summary))}
    {const { title, armies, cycle, cycles, at } = $derived(summary.headline)}
    <li>
      <a class="card {summary.side}" href={battleLink(summary)}>
        <h3>{local(title)}</h3>
        <b class={standing(summary)}>{t(`standing-${standing(summary)}`)}</b>
        <p>{local(armies[summary.side])} · {t('cycle-of', { cycle, cycles: cycles ?? 0 })}</p>
        <p class="faint when">
          {dateOf(at)}
          {#if summary.company.enemy_bot}
            · {t('against-bot', { bot: named('bot', summary.company.enemy_bot) })}
          {/if}
        </p>
      </a>
    </li>
  {/each}
</ul>
{#if sorted.length > FEW}
  <button class="button" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
    {t(showsAll ? 'start-fewer' : 'start-all', { battles: sorted.length })}
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.6rem;
  }
  button {
    margin-top: 0.6rem;
  }
  a {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.2rem 0.8rem;
    align-content: start;
    align-items: baseline;
    height: 100%;
    padding: 0.7rem 0.9rem;
    border-left: 4px solid var(--coat);
    text-decoration: none;
  }
  a:hover {
    box-shadow: var(--lift);
  }
  p {
    grid-column: 1 / -1;
  }
  .when {
    font-size: 0.85rem;
  }
  b {
    justify-self: end;
    font-size: 0.9rem;
  }
  .due {
    padding: 0 0.4rem;
    border-radius: 3px;
    background: #f5d88d;
  }
</style>
