<!-- The result of a battle, the same for those who fought it and for anyone who is sent its link. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES } from '../armies';
  import Scores from '../battle/Scores.svelte';
  import Luck from '../dice/Luck.svelte';
  import SaveReceipts from '../dice/SaveReceipts.svelte';
  import { rollsOf } from '../dice/throws';
  import type { Scenario, SeatId, Side } from '../generated';
  import type { Numbered } from '../log/numbers';
  import { standing } from '../log/tries';
  import { Errand } from '../net/errand.svelte';
  import ShareLink from '../reach/ShareLink.svelte';
  import Sketch from '../start/Sketch.svelte';
  import Icon from '../ui/Icon.svelte';
  import { save } from '../ui/save';
  import { amended } from '../umpire/amended';
  import { local, t, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import Losses from './Losses.svelte';
  import Strength from './Strength.svelte';
  import { scoresByCycle, type Told } from './tally';
  import Verdict from './Verdict.svelte';

  interface Props {
    scenario: Scenario;
    /** As the umpire saw it, oldest first. */
    told: (Told & Numbered)[];
    /** The battle's id. */
    name: string;
    record: () => Promise<Blob>;
    replay: string;
    link?: string;
    /** The reader's, if he fought. The sheet then stands under his "Victory" or "Defeat". */
    side?: Side;
    /** His seat, once this browser has all its receipts. */
    seat?: SeatId;
    /** More to do, beside the download. */
    children?: Snippet;
  }

  const { name, record, replay, link, side, seat, children, ...whole }: Props = $props();
  /** What was rewound counts for nothing. */
  const told = $derived(standing(whole.told));
  const scenario = $derived(
    amended(
      whole.scenario,
      told.map(({ view }) => view),
    ),
  );
  const view = $derived(told.at(-1)?.view);
  const scores = $derived(scoresByCycle(told));
  const rolls = $derived(told.flatMap(rollsOf));
  const narrator = $derived(new Narrator(words(), scenario));
  const download = new Errand();
  const saveRecord = async () => save(`${scenario.name}-${name.slice(0, 8)}.jsonl`, await record());
</script>

{#snippet heading(text: string)}
  <svelte:element this={side ? 'h3' : 'h2'} class="heading">{text}</svelte:element>
{/snippet}

{#if view?.outcome}
  <div class="sheet">
    <div class="stack lead">
      <svelte:element this={side ? 'p' : 'h1'} class="title">
        {local(scenario.title)}
      </svelte:element>
      <Verdict {scenario} {view} outcome={view.outcome} />
      <div class="row">
        <a class="button large primary" href={replay}><Icon name="play" />{t('result-watch')}</a>
        {@render children?.()}
      </div>
      {#if link}
        <small class="faint">{t('result-link')}</small>
        <ShareLink hash={link} label={t('result-link')} />
      {/if}
    </div>
    <figure>
      <Sketch {scenario} {view} />
      <figcaption class="faint">{t('result-field')}</figcaption>
    </figure>

    <section class="stack wide">
      {@render heading(t('result-record'))}
      <p>{t('result-verify')} <code>tinfield verify</code></p>
      <div class="row">
        <button class="button" aria-busy={download.busy} onclick={() => download.run(saveRecord)}>
          <Icon name="download" />{t('result-download')}
        </button>
        {#if side && seat !== undefined}<SaveReceipts seat={{ battle: name, side, seat }} />{/if}
      </div>
      {#if download.trouble}<p class="alarm" role="alert">{explain(download.trouble)}</p>{/if}
    </section>

    <section class="stack">
      {@render heading(t('result-score'))}
      <Scores score={view.score} {narrator} />
      <ul>
        {#each scenario.objectives as objective, index (index)}
          {const holder = $derived(view.holders[index])}
          <li class={holder}>
            <Icon name="flag" />
            <span>
              {local(objective.name)}
              <small class="faint">{t('table-points', { points: objective.points })}</small>
            </span>
            <b class={{ faint: !holder }}>{holder ? narrator.army(holder) : t('result-unheld')}</b>
          </li>
        {/each}
      </ul>
    </section>
    <section class="stack">
      {@render heading(t('result-strength'))}
      {#if scores.length > 1}
        <Strength {scenario} {scores} />
      {:else}
        <p class="faint">{t('result-unfought')}</p>
      {/if}
    </section>

    <section class="losses wide">
      {@render heading(t('result-losses'))}
      {#each SIDES as army (army)}<Losses {scenario} {told} side={army} />{/each}
    </section>

    <section class="stack wide">
      {@render heading(t('luck'))}
      <Luck {scenario} {rolls} />
    </section>
  </div>
{/if}

<style>
  .sheet,
  .losses {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(19rem, 40%)), 1fr));
    gap: 2rem 2.6rem;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .losses {
    row-gap: 0.8rem;
  }
  .lead {
    align-content: center;
  }
  .title {
    font: italic 400 1.35rem / 1.15 var(--serif);
    color: var(--faint);
  }
  figure {
    margin: 0;
  }
  figcaption {
    padding-top: 0.3rem;
    font-size: 0.87rem;
    text-align: center;
  }
  .heading {
    grid-column: 1 / -1;
    padding-bottom: 0.3rem;
    border-bottom: 3px double #b5a47c;
    font-size: 1.35rem;
  }
  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 0.15rem 0;
    color: var(--coat, var(--faint));
  }
  li span {
    flex: 1;
    color: var(--ink);
  }
  li small,
  code {
    white-space: nowrap;
  }
</style>
