<!-- Beside the table: the units in hand, and under them the briefing or the log. -->
<script lang="ts">
  import type { Roll } from '../generated';
  import { LESSON } from '../lesson/lesson';
  import Log from '../log/Log.svelte';
  import Selection from '../orders/Selection.svelte';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import Later from '../ui/Later.svelte';
  import { named, t, withWords } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Briefing from './Briefing.svelte';
  import type { Panes } from './panes.svelte';
  import type { Battle, Session } from './session.svelte';

  type Props = { session: Session; battle: Battle; table: Table; panes: Panes; narrator: Narrator };
  const { session, battle, table, panes, narrator }: Props = $props();
  const chosen = $derived(table.planner.selection[0]);
  /** The briefing stays until there is a cycle in the log to take its place. */
  const isBriefed = $derived.by(() => {
    const { cycle } = battle.view;
    const isIdle = chosen === undefined && battle.scenario.name !== LESSON;
    return battle.opening && (cycle === 0 || (cycle === 1 && isIdle));
  });
  let doubted = $state.raw<{ opening: number; rolls: Roll[] }>();
  const isGathering = $derived(
    session.isCaptain && session.sitting.seats.some((it) => it.side === table.side && !it.taken),
  );
</script>

{#if chosen !== undefined}
  <div class="selection"><Selection {table} {narrator} id={chosen} /></div>
{/if}
{#if isBriefed}
  <div class="briefing stack">
    {#if session.mayInvite}
      <Later part={import('./Invitation.svelte')} props={{ seat: session.seat }} />
    {/if}
    {#if session.sitting.terms.seats[table.side] > 1}
      <button class="button large" onclick={() => (panes.dialog = 'players')}>
        <Icon name="people" />{t(isGathering ? 'team-gather' : 'menu-players')}
      </button>
    {/if}
    <h2 class="caption">{t('briefing')}</h2>
    {#if session.company.enemy_bot}
      <b>{t('against-bot', { bot: named('bot', session.company.enemy_bot) })}</b>
    {/if}
    <Briefing {narrator} side={table.side} />
  </div>
{/if}
{#if battle.reports.length > 1 || session.notices.length > 0}
  <div class="log">
    <Log
      {battle}
      notices={session.notices}
      {table}
      {narrator}
      onrolls={(opening, rolls) => (doubted = { opening, rolls })}
    />
  </div>
{/if}
{#if doubted}
  <Later
    part={withWords(import('./Proofs.svelte'), 'proof')}
    props={{ session, reports: battle.reports, ...doubted, onclose: () => (doubted = undefined) }}
  />
{/if}

<style>
  .selection {
    border-bottom: 1px solid var(--rule);
    background: var(--cream);
  }
  .briefing {
    padding: 0.9rem;
  }
  .log {
    flex: 1 0 11rem;
    min-height: 0;
  }
  /* One scroll for the panel: a second one inside it would leave the log a slit. */
  @media (width < 1200px) and (orientation: portrait) {
    .log {
      flex: none;
    }
  }
</style>
