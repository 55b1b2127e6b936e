<!-- A dispute that awaits its answer. -->
<script lang="ts">
  import { TICKS } from '../battle/timeline';
  import { rollsOf } from '../dice/throws';
  import type { Dispute, Moment } from '../generated';
  import { stepAt } from '../log/numbers';
  import { titlesOf } from '../log/tries';
  import { nameOfRoll } from '../review/spot';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Bench } from './bench.svelte';
  import Reasoned from './Reasoned.svelte';

  type Props = { bench: Bench; table: Table; narrator: Narrator; dispute: Dispute };
  const { bench, table, narrator, dispute }: Props = $props();
  const { session, battle } = $derived(bench);
  const notice = $derived(
    [...battle.reports.flatMap((it) => it.notices ?? []), ...session.notices].find(
      ({ entry }) => entry === dispute.dispute,
    ),
  );
  const about = $derived(notice?.matter.matter === 'disputed' ? notice.matter.about : null);
  const step = $derived(about && stepAt(battle.reports, about.opening));
  const title = $derived(t('dispute-by', { name: session.nameOf(dispute.by) }));
  let isPublic = $state(false);

  function show({ opening, stage, tick, roll }: Moment) {
    const { playback } = table;
    playback.seek(opening, 0);
    const span = playback.timeline?.spans.find((it) => it.stage === stage);
    const part = stage === 'movement' ? (tick ?? 0) / TICKS : 0;
    playback.time = span ? span.start + part * span.length : (playback.timeline?.length ?? 0);
    const rolls = rollsOf(step ?? { entries: [] }).filter((it) => nameOfRoll(it) === roll);
    if (rolls.length > 0) bench.dice = { opening, rolls };
  }
</script>

<section class="card stack" aria-label={title}>
  <h2><Icon name="flag" /> <bdi>{title}</bdi></h2>
  <p class="prose">{notice?.reason ?? ''}</p>
  {#if about && step}
    <p>
      <button class="button" onclick={() => show(about)}>
        <Icon name={about.roll ? 'dice' : 'eye'} />
        {titlesOf(battle.reports)[about.opening]}{about.stage
          ? ` · ${named('stage', about.stage)}`
          : ''}
      </button>
    </p>
  {/if}
  <Reasoned
    {bench}
    {narrator}
    decree={{ do: 'answer', dispute: dispute.dispute, public: isPublic }}
    asks={t('dispute-answer')}
    verb={t('act-answer')}
  >
    <label><input type="checkbox" bind:checked={isPublic} />{t('dispute-public')}</label>
  </Reasoned>
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.7rem 0.8rem;
    border-color: var(--gold);
  }
  h2 {
    font-size: 1.15rem;
  }
</style>
