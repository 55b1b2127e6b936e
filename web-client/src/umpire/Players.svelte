<!-- Who is holding things up, the disputes, the clock and the seats. -->
<script lang="ts">
  import { enterRematch } from '../accord/rematch';
  import { SIDES } from '../armies';
  import Clock from '../clock/Clock.svelte';
  import { clockInWords } from '../clock/words';
  import { campaignLink } from '../club/links';
  import type { Seated } from '../generated';
  import { Errand } from '../net/errand.svelte';
  import { resultLink } from '../review/links';
  import type { Table } from '../table/table.svelte';
  import Seats from '../team/Seats.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import type { Bench } from './bench.svelte';
  import Dealing from './Dealing.svelte';
  import Dispute from './Dispute.svelte';
  import Own from './Own.svelte';

  const { bench, table, narrator }: { bench: Bench; table: Table; narrator: Narrator } = $props();
  const { session, battle } = $derived(bench);
  const { timing, terms, disputes, seats, rematch, campaign } = $derived(session.sitting);
  const errand = new Errand();
  const { outcome } = $derived(battle.view);
  const isPaused = $derived(timing.hold?.why === 'paused');
  const awaited = $derived(
    session.stations
      .filter((it) => it.awaited && !it.commit)
      .map(({ seat }) => session.nameOf(seat)),
  );
  const teams = $derived(SIDES.filter((side) => terms.seats[side] > 1));
  const isEmpty = $derived(SIDES.some((side) => !seats.some((it) => it.side === side && it.taken)));
  /** The players of a rematch need no links. */
  const isGathering = $derived(
    session.sitting.is_rematch &&
      SIDES.some((side) => seats.every((it) => it.side !== side || it.tenure === 0)),
  );
</script>

{#snippet actions({ seat, side, taken, captain }: Seated)}
  {#if side && taken && battle.opening}
    {const acts = $derived(
      (['promote', 'vacate'] as const).filter((act) =>
        act === 'promote' ? !captain : !session.isClosed,
      ),
    )}
    <span class="row">
      {#each acts as act (act)}
        <button class="button" onclick={() => (bench.matter = { act, seat })}>
          {t(`act-${act}`)}…
        </button>
      {/each}
    </span>
  {/if}
{/snippet}

{#if outcome}
  <p class="prose">{narrator.event({ event: 'ended', outcome })}</p>
  <a class="button large primary" href={resultLink(session.seat.battle)}>{t('console-result')}</a>
  {#if rematch}
    <button
      class="button large"
      aria-busy={errand.busy}
      onclick={() => errand.run(() => enterRematch(session, rematch))}
    >
      {t('rematch-enter')}
    </button>
    {#if errand.trouble}<p class="alarm" role="alert">{explain(errand.trouble)}</p>{/if}
  {/if}
{:else}
  {#each disputes as dispute (dispute.dispute)}<Dispute
      {bench}
      {table}
      {narrator}
      {dispute}
    />{/each}
  <div>
    <h2 aria-live="polite">
      {#if isPaused}{t('console-paused')}
      {:else if isEmpty}{t(isGathering ? 'console-gathering' : 'console-empty')}
      {:else}{t('console-awaited', { names: awaited.join(', '), count: awaited.length })}{/if}
    </h2>
    <p class="faint">{t('clock')}: {clockInWords(terms.clock)} <Clock {session} long /></p>
    {#each SIDES as side (side)}
      {#if timing.missed[side] > 0}
        <p class="alarm">
          {t('console-missed', { army: narrator.army(side), cycles: timing.missed[side] })}
        </p>
      {/if}
    {/each}
  </div>
  <div class="row">
    {#each [isPaused ? 'resume' : 'pause', 'deadline', 'clock', 'force'] as const as act (act)}
      <button class="button" onclick={() => (bench.matter = { act })}>{t(`act-${act}`)}…</button>
    {/each}
  </div>
{/if}
<Seats {session} {actions} />
{#each battle.opening ? teams : [] as side (side)}<Dealing {bench} {narrator} {side} />{/each}
<Own {bench} />
{#if campaign}<p>
    <a class="button" href={campaignLink(campaign)}>{t('club-to-campaign')}</a>
  </p>{/if}

<style>
  h2 {
    font-size: 1.3rem;
  }
  .row {
    gap: 0.35rem;
  }
</style>
