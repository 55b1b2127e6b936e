<!-- Each seat's orders as the server has them: for this cycle, or as they were played in an earlier one. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import type { Order, Side, Station } from '../generated';
  import { stepAt } from '../log/numbers';
  import { titlesOf } from '../log/tries';
  import Received from '../review/Received.svelte';
  import type { Table } from '../table/table.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Bench } from './bench.svelte';

  const { bench, table, narrator }: { bench: Bench; table: Table; narrator: Narrator } = $props();
  const { session, battle } = $derived(bench);
  const titles = $derived(titlesOf(battle.reports));
  const fought = $derived(battle.reports.filter(({ closing }) => closing === 'resolution'));
  /** The one on the table. */
  const step = $derived(fought.find(({ opening }) => opening.number === table.playback.report));
  const before = $derived(
    step ? stepAt(battle.reports, step.opening.number - 1)?.view : battle.view,
  );

  const asReceived = ({ seat, orders, commit, committed_at: at }: Station) => ({
    ...commit,
    seat: session.seated(seat)?.place ?? 0,
    digest: commit?.receipt.digest,
    orders,
    at,
    name: session.nameOf(seat),
  });
  const present = (side: Side) =>
    session.stations
      .filter(
        ({ seat }) =>
          battle.opening && session.seated(seat)?.side === side && session.seated(seat)?.taken,
      )
      .map(asReceived);

  const go = (number?: number) =>
    number ? table.playback.seek(number, 0) : table.playback.finish();
  const show = ({ unit }: Order) => table.pick([unit]);
</script>

<select aria-label={t('review-cycle')} bind:value={() => step?.opening.number, go}>
  <option value={undefined}>{t('console-now')}</option>
  {#each fought.toReversed() as { opening: { number } } (number)}
    <option value={number}>{titles[number]}</option>
  {/each}
</select>
{#each SIDES as side (side)}
  <section class={side} aria-label={narrator.army(side)}>
    {#each step?.received[side] ?? present(side) as received (received.seat)}
      <Received
        {received}
        {side}
        {narrator}
        {before}
        name={'name' in received ? received.name : undefined}
        picked={table.planner.selection[0]}
        onorder={show}
      />
    {/each}
  </section>
{/each}
<p class="faint">{t('received-note')}</p>

<style>
  select {
    font-weight: 600;
  }
  section {
    padding-left: 0.6rem;
    border-left: 3px solid var(--coat);
  }
  p {
    font-size: 0.87rem;
  }
</style>
