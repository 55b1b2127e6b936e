<!-- One cycle of the log. -->
<script lang="ts">
  import type { Told } from '../battle/timeline';
  import type { Roll } from '../generated';
  import RuleLink from '../rules/RuleLink.svelte';
  import type { Table } from '../table/table.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { chronicle, isGrave, isLot, unitsOf, type Line } from './chronicle';
  import Details from './Details.svelte';
  import Handful from './Handful.svelte';
  import { setInquiry } from './inquiry';
  import Sentence from './Sentence.svelte';

  type Props = {
    report: Told;
    table: Table;
    narrator: Narrator;
    onrolls?: (rolls: Roll[]) => void;
  };
  const { report, table, narrator, onrolls }: Props = $props();
  const { playback } = $derived(table);
  const chapters = $derived(chronicle(report.entries));
  setInquiry(() => onrolls);

  function sentence({ entry: { event }, details }: Line) {
    if (event.event !== 'rolled') return narrator.event(event);
    if (details.length > 0) return t('log-steady', { tests: details.length });
    if (isLot(event.roll.test)) return t('log-lot');
    const { test } = event.roll;
    return t('log-roll', { unit: narrator.unitOfSide(test.unit), roll: narrator.roll(test) });
  }

  const isToCome = ({ entry }: Line) =>
    playback.timeline?.report === report && playback.timeline.timeOf(entry) > playback.time;

  function show({ entry }: Line) {
    if (report.cycle > 0) playback.show(report.opening.number, entry);
    table.lit = unitsOf(entry.event);
    table.onread?.(table.lit);
  }

  function look(line: Line) {
    show(line);
    table.lookAt(unitsOf(line.entry.event));
  }
</script>

{#each chapters as { stage, lines } (stage)}
  {#if stage !== 'ruling'}<h4 class="caption">{named('stage', stage)}</h4>{/if}
  <ul>
    {#each lines as line (line.entry)}
      {const { event } = $derived(line.entry)}
      {const coming = $derived(isToCome(line))}
      <li
        class={{ coming }}
        onpointerenter={() => (table.lit = unitsOf(event))}
        onpointerleave={() => (table.lit = [])}
        onfocusin={() => (table.lit = unitsOf(event))}
        onfocusout={() => (table.lit = [])}
      >
        <button class={{ grave: isGrave(event) }} onclick={() => show(line)}>
          <Sentence text={sentence(line)} units={unitsOf(event)} {narrator} />
        </button>
        {#if 'bar' in event}<RuleLink rule={event.bar.rule} />{/if}
        {#each line.handfuls as handful (handful)}
          <Handful {handful} {narrator} led={event.event !== 'rolled'} />
        {/each}
        {#if line.details.length > 0}
          <Details
            {table}
            {narrator}
            details={line.details}
            onlook={event.event === 'rolled' ? undefined : () => look(line)}
          />
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="faint">{t(report.cycle > 0 ? 'log-quiet' : 'log-deployed')}</p>
{/each}

<style>
  h4 {
    margin-top: 0.4rem;
    border-bottom: 1px solid var(--rule);
  }
  li {
    margin: 0 -0.4rem;
    padding: 0.25rem 0.4rem;
    border-radius: 3px;
    font-size: 0.95rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    /* A cycle may have a hundred lines, and those out of sight should cost a frame nothing. */
    content-visibility: auto;
    contain-intrinsic-block-size: auto 3.5rem;
  }
  li:hover {
    background: var(--cream);
  }
  /* As pale as can still be read. */
  .coming,
  .coming :global(*) {
    --coat: #75674f;
    --ink: #75674f;
    --faint: #75674f;
    color: #75674f;
  }
  .grave {
    font-weight: 600;
  }
</style>
