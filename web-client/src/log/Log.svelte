<!-- The battle in sentences, the newest cycle first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES } from '../armies';
  import type { Told } from '../battle/timeline';
  import type { Notice, Report, Roll, Scenario } from '../generated';
  import type { Table } from '../table/table.svelte';
  import { t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { lossesOf } from './chronicle';
  import Notes from './Notes.svelte';
  import { missingFrom } from './numbers';
  import Stages from './Stages.svelte';
  import { titlesOf } from './tries';

  type Props = {
    battle: { scenario: Scenario; reports: (Told & Pick<Report, 'notices' | 'late'>)[] };
    /** Those of the present opening. */
    notices?: Notice[];
    table: Table;
    narrator: Narrator;
    /** Beside its heading. */
    children?: Snippet;
    /** With this, the dice are buttons. */
    onrolls?: (opening: number, rolls: Roll[]) => void;
  };
  const { battle, notices, table, narrator, children, onrolls }: Props = $props();

  const reports = $derived(battle.reports.filter(({ closing }) => closing !== 'deal').reverse());
  const titles = $derived(titlesOf(battle.reports));
  const newest = $derived(reports[0]?.opening.number ?? 0);
  /** The report that is on the table is unfolded, and the others only on request. */
  const current = $derived(table.playback.report ?? newest);
  let unfolded = $derived<Record<number, boolean>>({ [current]: true });

  function showNewest(pages: HTMLElement) {
    if (newest > 0) pages.scrollTo(0, 0);
  }

  /** Brings an earlier cycle into view, without moving the panel or one that is being read. */
  function reveal(page: HTMLElement) {
    const pages = page.parentElement;
    const top = page.offsetTop - (pages?.scrollTop ?? 0);
    if (top + page.offsetHeight < 0 || top > (pages?.clientHeight ?? 0) - 40) {
      pages?.scrollTo(0, page.offsetTop);
    }
  }
</script>

<section id="log" tabindex="-1" aria-label={t('log')}>
  <header>
    <h2 class="caption">{t('log')}</h2>
    {@render children?.()}
  </header>
  <!-- A result is announced in brief elsewhere; read out whole, it would take minutes. -->
  <div class="pages" role="log" aria-live="off" {@attach showNewest}>
    <Notes {notices} {narrator} />
    {#each reports as report (report.opening.number)}
      {const { number } = $derived(report.opening)}
      <details
        open={unfolded[number]}
        {@attach number === current && reveal}
        ontoggle={({ currentTarget }) => (unfolded = { ...unfolded, [number]: currentTarget.open })}
      >
        <summary>
          <h3>{titles[number]}</h3>
          {#each SIDES as side (side)}
            {const lost = $derived(lossesOf(report.entries, battle.scenario, side))}
            {#if lost > 0}
              <small class={side}>{narrator.army(side)} {words().signed(-lost)}</small>
            {/if}
          {/each}
        </summary>
        {#if unfolded[number]}
          <Notes notices={report.notices} late={report.late} {narrator} />
          <Stages {report} {table} {narrator} onrolls={onrolls?.bind(null, number)} />
        {/if}
      </details>
    {:else}
      <p class="faint">{t('log-empty')}</p>
    {/each}
    {#if missingFrom(battle.reports) > 0}<p class="faint">{t('log-earlier')}</p>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  header {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    padding: 0.6rem 0.9rem 0.2rem;
  }
  .pages {
    position: relative;
    padding: 0 0.9rem 0.8rem;
    overflow-y: auto;
  }
  summary {
    padding: 0.25rem 0;
  }
  summary::marker {
    font-size: 0.75rem;
    color: var(--faint);
  }
  h3 {
    display: inline;
    font-size: 1.08rem;
  }
  small {
    margin-left: 0.5rem;
    font-size: 0.85rem;
    font-weight: 600;
    white-space: nowrap;
    color: var(--coat);
  }
  details[open] {
    padding-bottom: 0.5rem;
  }
  @media (pointer: coarse) {
    summary {
      padding: 0.5rem 0;
    }
  }
</style>
