<!-- Why a unit did not fire, did not reach, was or was not seen, or fled. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TICKS } from '../battle/timeline';
  import type { Clue, Why } from '../generated';
  import Handful from '../log/Handful.svelte';
  import { setInquiry } from '../log/inquiry';
  import RuleLink from '../rules/RuleLink.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Picker from './Picker.svelte';
  import type { Replay } from './replay.svelte';
  import { QUESTIONS, type Question } from './spot';
  import { clueInWords } from './wording';

  const { replay, narrator }: { replay: Replay; narrator: Narrator } = $props();
  const { viewer, opening, subject, question, step, unit } = $derived(replay);
  setInquiry(() => (rolls) => replay.unfold(opening, rolls));

  /** An army has many units, and the nearest are the ones that matter. */
  const FEW = 7;
  let why = $state.raw<Why>();
  let chosen = $state.raw<Clue>();
  let all = $state(false);
  /** An answer takes the table to its moment when it is asked for, and not while one scrubs. */
  let asked = true;
  const questions = $derived<readonly Question[]>(unit === undefined ? ['sight'] : QUESTIONS);
  const asking = $derived(unit === undefined ? 'sight' : question);
  const clues = $derived(why?.[asking] ?? []);
  const shown = $derived(all || ['reach', 'flight'].includes(asking) ? clues : clues.slice(0, FEW));
  const fled = $derived(
    replay.steps
      .slice(0, opening)
      .findLast(({ entries }) =>
        entries.some(({ event }) => event.event === 'fled' && event.unit === unit),
      ),
  );

  $effect(() => {
    if (subject && viewer) asked = true;
  });

  $effect(() => {
    why = undefined;
    if (!subject || step.closing !== 'resolution') return;
    let isWanted = true;
    const question = { viewer, opening, subject };
    void untrack(() => replay.attempt(() => replay.archive.why(question))).then((answer) => {
      if (!isWanted) return;
      why = answer;
      if (asked && !replay.playback.playing) showFirst();
      asked = false;
    });
    return () => (isWanted = false);
  });

  const entryOf = ({ fact }: Clue) => (fact.fact === 'told' ? step.entries[fact.entry] : undefined);

  function show(clue: Clue) {
    const entry = entryOf(clue);
    if (asking === 'sight' && clue.tick === TICKS) replay.go(opening);
    else if (entry && entry.stage !== 'fire' && entry.stage !== 'movement')
      replay.playback.show(opening, entry);
    else replay.goToTick(opening, clue.tick);
    chosen = clue;
    replay.draw(clue.traces);
  }

  function showFirst() {
    const clue = clues.find(({ traces }) => traces.length > 0) ?? clues[0];
    if (clue) show(clue);
  }

  function ask(question: Question) {
    [replay.question, all] = [question, false];
    showFirst();
  }

  function goBack(to: number) {
    asked = true;
    replay.go(to);
  }
</script>

<Picker {replay} {narrator} withMarkers />
{#if opening > 0 && step.closing !== 'resolution'}<p>{t('received-unplayed')}</p>{/if}
{#if !subject}
  <p class="faint">{t('why-lead')}</p>
{:else}
  <div class="questions" role="group" aria-label={t('review-pane-why')}>
    {#each questions as name (name)}
      <button class="button" aria-pressed={name === asking} onclick={() => ask(name)}>
        {t(`why-${name}`)}
      </button>
    {/each}
  </div>
  <section aria-label={t('why-answer')} aria-busy={!why}>
    <h2 class="caption">{t('cycle', { cycle: step.cycle })}</h2>
    <ol>
      {#each shown as clue (clue)}
        {const event = $derived(entryOf(clue)?.event)}
        <li aria-current={clue === chosen && replay.traces === clue.traces}>
          <button onclick={() => show(clue)}>{clueInWords(narrator, clue, step.entries)}</button>
          {#if event?.event === 'rolled'}
            <Handful handful={{ test: event.roll.test, rolls: [event.roll] }} {narrator} />
          {:else}
            <RuleLink rule={clue.rule} />
          {/if}
          {#if clue.fact.fact === 'already-fleeing' && fled}
            <button class="button" onclick={() => goBack(fled.opening.number)}>
              {t('why-broke', { cycle: fled.cycle })}
            </button>
          {/if}
        </li>
      {:else}
        {#if why}<li class="faint">{t('why-nothing')}</li>{/if}
      {/each}
    </ol>
    {#if shown.length < clues.length}
      <button class="button" onclick={() => (all = true)}>
        {t('why-more', { count: clues.length - FEW })}
      </button>
    {/if}
  </section>
  {#if viewer !== 'umpire'}<p class="faint note">{t('why-own-view')}</p>{/if}
{/if}

<style>
  .questions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
    font-size: 0.92rem;
  }
  .questions :only-child {
    grid-column: span 2;
  }
  li {
    padding: 0.3rem 0.5rem;
    border-left: 3px solid var(--rule);
  }
  li:hover {
    background: var(--cream);
  }
  li[aria-current='true'] {
    border-color: var(--gold);
    background: var(--cream);
  }
  li > button:first-child {
    display: block;
    width: 100%;
    min-height: 1.6rem;
  }
  section .button {
    margin-top: 0.4rem;
  }
  .note {
    font-size: 0.87rem;
  }
</style>
