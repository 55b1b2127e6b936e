<!-- The acts that are about no one unit. -->
<script lang="ts">
  import { replayLink } from '../review/links';
  import { t } from '../words/language.svelte';
  import type { Bench } from './bench.svelte';

  const ACTS = ['lot', 'tell', 'weather', 'rewind', 'declare'] as const;

  const { bench }: { bench: Bench } = $props();
  const { opening, reports, isWhole } = $derived(bench.battle);
</script>

<p class="faint">{t('rulings-lead')}</p>
<div>
  {#each ACTS as act (act)}
    <button
      class="card"
      disabled={!opening || (act === 'rewind' && (reports.length < 2 || !isWhole))}
      onclick={() => (bench.matter = { act })}
    >
      <b>{t(`act-${act}`)}…</b>
      <span class="faint">{t(`act-${act}-gist`)}</span>
    </button>
  {/each}
  <a class="card" href={replayLink(bench.session.seat.battle, 'truth')}>
    <b>{t('menu-replay')}</b>
    <span class="faint">{t('rulings-replay')}</span>
  </a>
</div>

<style>
  div {
    display: grid;
    gap: 0.4rem;
  }
  .card {
    display: grid;
    padding: 0.5rem 0.8rem;
    text-decoration: none;
  }
  .card:hover {
    border-color: var(--ink);
  }
  .card:disabled {
    border: 1px dashed #b5a47c;
    color: var(--faint);
    background: none;
    cursor: not-allowed;
  }
</style>
