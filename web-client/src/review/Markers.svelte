<!-- What was under each marker. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import { rollsOf } from '../dice/throws';
  import Handful from '../log/Handful.svelte';
  import { setInquiry } from '../log/inquiry';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Replay } from './replay.svelte';
  import { guisesOf, spanOf, type Guise } from './story';

  const { replay, narrator }: { replay: Replay; narrator: Narrator } = $props();
  const guises = $derived(guisesOf(replay.fullest));
  const dealt = $derived(rollsOf(replay.steps[0] ?? replay.fullest[0]));
  setInquiry(() => (rolls) => replay.unfold(0, rolls));

  function isPicked({ side, number, unit }: Guise) {
    const { subject, viewer } = replay;
    return (
      subject &&
      ('unit' in subject ? subject.unit === unit : subject.marker === number && side !== viewer)
    );
  }

  async function show({ unit, from, to }: Guise) {
    await replay.become(replay.review.viewers[0] ?? 'umpire');
    const { opening } = replay;
    replay.go(opening >= from && opening < to ? opening : from);
    replay.subject = { unit };
    replay.draw([]);
  }
</script>

<p class="faint">{t(replay.hasTruth ? 'markers-lead' : 'markers-lead-own')}</p>
{#each SIDES as side (side)}
  <section class={side} aria-label={narrator.army(side)}>
    <h2>{narrator.army(side)}</h2>
    <ul>
      {#each guises.filter((it) => it.side === side) as guise (guise.number)}
        {const { number, unit, dummy, fate } = $derived(guise)}
        <li
          {@attach (row) =>
            isPicked(guise) ? row.scrollIntoView({ block: 'nearest' }) : undefined}
        >
          <button aria-pressed={!!isPicked(guise)} onclick={() => show(guise)}>
            <span class="token"><span class="unseen">{t('markers-marker')}</span> {number}</span>
            <span>
              <b>{dummy ? t('markers-dummy') : narrator.unit(unit)}</b>
              <small class="faint">
                {t('markers-span', { ...spanOf(guise, replay.fullest), fate })}
              </small>
            </span>
          </button>
        </li>
      {:else}
        <li class="faint">{t('markers-none')}</li>
      {/each}
    </ul>
  </section>
{/each}
{#if dealt.length > 0}
  <details>
    <summary>{t('report-deal')}</summary>
    {#each dealt as roll (roll)}
      <Handful handful={{ test: roll.test, rolls: [roll] }} {narrator} titled />
    {/each}
  </details>
{/if}

<style>
  h2 {
    font-size: 1.1rem;
    color: var(--coat);
  }
  button {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    width: 100%;
    padding: 0.25rem 0.3rem;
    border-radius: 3px;
  }
  button:hover {
    background: var(--cream);
  }
  button[aria-pressed='true'] {
    background: #f5d88d;
  }
  summary {
    padding: 0.3rem 0;
  }
  small {
    display: block;
  }
  .token {
    flex: none;
    min-width: 1.8rem;
    border-radius: 1rem;
    font-weight: 600;
    line-height: 1.8rem;
    text-align: center;
    color: var(--cream);
    background: var(--coat);
  }
</style>
