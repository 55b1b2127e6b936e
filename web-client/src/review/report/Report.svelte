<!-- A whole battle on paper. -->
<script lang="ts">
  import { SIDES } from '../../armies';
  import Scores from '../../battle/Scores.svelte';
  import Checks from '../../dice/Checks.svelte';
  import Luck from '../../dice/Luck.svelte';
  import { rollsOf } from '../../dice/throws';
  import type { Difference, Telling } from '../../generated';
  import type { Point } from '../../geometry';
  import Table from '../../house/Table.svelte';
  import { titlesOf } from '../../log/tries';
  import { local, t } from '../../words/language.svelte';
  import type { Narrator } from '../../words/narrator';
  import type { Readable } from '../replay.svelte';
  import { actsOf, guisesOf, spanOf } from '../story';
  import { clock } from '../wording';
  import Acts from './Acts.svelte';
  import Cycle from './Cycle.svelte';

  type Props = {
    review: Readable;
    steps: Telling[];
    narrator: Narrator;
    size: Point;
    ground: string;
    /** By the numbers of the steps. */
    pictures: string[];
    differences: Difference[];
  };
  const { review, steps, narrator, size, ground, pictures, differences }: Props = $props();
  const [{ scenario }, { verification, viewers }] = $derived([narrator, review]);
  const titles = $derived(titlesOf(steps));
  const isRuled = $derived(actsOf(steps).length > 0);
  const [[width, height], last] = $derived([size, steps.at(-1)] as const);
  const [began, ended] = $derived([clock(steps[0]?.at ?? null), clock(last?.at ?? null)]);
  const outcome = $derived(last?.view.outcome);
  const side = $derived(SIDES.find((it) => it === viewers[0]));
  const guises = $derived(guisesOf(steps));
</script>

<main class="report stack">
  <svg class="unseen" aria-hidden="true">
    <defs><image id="ground" href={ground} {width} {height} /></defs>
  </svg>
  <header>
    <p class="caption">Tinfield · {t('report')}</p>
    <h1>{local(scenario.title)}</h1>
    <p class="prose">
      {outcome ? narrator.event({ event: 'ended', outcome }) : t('report-unfinished')}
      {side ? t('report-one-side', { army: narrator.army(side) }) : ''}
    </p>
    <p class="faint">
      {t('report-battle')} <code>{review.battle}</code>{#if began && ended}<br />{began} – {ended}{/if}
    </p>
  </header>
  {#if last}<Scores score={last.view.score} {narrator} />{/if}

  <section class="stack">
    <h2>{t('report-verification')}</h2>
    {#if verification}
      <Checks {verification} />
      <p>{t('report-last-link')} <code>{verification.last_link}</code></p>
      <p class="faint">{t('report-no-proof')}</p>
    {:else}
      <p>{t('proofs-live')}</p>
    {/if}
  </section>
  {#if differences.length > 0}
    <section class="stack">
      <h2>{t('house-rules')}</h2>
      <Table {differences} />
    </section>
  {/if}

  <section class="stack">
    <h2>{t('report-rulings')}</h2>
    {#if isRuled}<Acts {steps} {narrator} />{/if}
    <p>
      {#if outcome && last?.closing === 'conclusion'}
        {t('report-concluded', { cycle: last.view.cycle })}
        {narrator.event({ event: 'ended', outcome })}
        {ended ?? ''}
      {:else if !isRuled}
        {t(outcome ? 'report-by-the-rules' : 'report-no-rulings')}
      {/if}
    </p>
  </section>
  <section class="stack">
    <h2>{t('proofs-luck')}</h2>
    <Luck rolls={steps.flatMap(rollsOf)} {scenario} />
  </section>
  {#if guises.length > 0}
    <section class="stack">
      <h2>{t('review-pane-markers')}</h2>
      <ul>
        {#each guises as guise (guise)}
          {const { side, number, unit, dummy, fate } = $derived(guise)}
          <li class={side}>
            <b>{narrator.army(side)}, {t('review-marker', { marker: number })}:</b>
            {dummy ? t('markers-dummy') : narrator.unit(unit)}.
            {t('markers-span', { ...spanOf(guise, steps), fate })}
          </li>
        {/each}
      </ul>
    </section>
  {/if}

  {#each steps.filter(({ closing, entries }) => closing === 'resolution' || rollsOf( { entries } ).length) as step (step)}
    <Cycle
      {step}
      title={step.closing === 'deal' ? t('report-deal') : (titles[step.opening.number] ?? '')}
      before={steps[step.opening.number - 1]}
      {narrator}
      {size}
      picture={pictures[step.opening.number]}
    />
  {/each}
</main>

<style>
  .report {
    display: block;
    max-width: 56rem;
    margin: auto;
    padding: 2rem 1rem;
    overflow-wrap: anywhere;
    print-color-adjust: exact;
  }
  h1 {
    margin-bottom: 0.4rem;
    font-size: 2.6rem;
  }
  header {
    margin-bottom: 1rem;
  }
  section {
    gap: 0.5rem;
    margin-top: 1.4rem;
    break-inside: avoid;
  }
  h2 {
    border-bottom: 1px solid var(--ink);
    font-size: 1.5rem;
  }
  ul {
    columns: 20rem;
    font-size: 0.85rem;
  }
  li {
    break-inside: avoid;
  }
  b {
    color: var(--coat);
  }
  @media print {
    :global(:root:has(.report)) {
      font-size: 10pt;
      background: none;
    }
    .report {
      max-width: none;
      padding: 0;
    }
  }
  @page {
    margin: 14mm;
    @bottom-center {
      content: counter(page);
      font-size: 8pt;
    }
  }
</style>
