<!-- The last look at a cycle's orders, and the ways to have them carried out. -->
<script lang="ts">
  import type { View } from '../generated';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import Later from '../ui/Later.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Slips from './Slips.svelte';
  import Undo from './Undo.svelte';
  import { Vigil } from './vigil.svelte';

  const { table, narrator }: { table: Table; narrator: Narrator } = $props();
  const { planner } = $derived(table);
  const { draft, session, canOrder, view } = $derived(planner);
  const objections = $derived(draft.preview.objections.filter(({ unit }) => planner.own(unit)));
  const refused = $derived(objections.length > 0 && !draft.sketch && draft.isPreviewed);
  const vigil = new Vigil(() => table);
  /** A rehearsal is of one opening, and ends with it. */
  let rehearsed = $state.raw<View>();

  function rehearse() {
    vigil.stop();
    rehearsed = view;
  }

  function takeBack() {
    vigil.stop();
    void session?.command({ do: 'take-back' });
  }
</script>

<!-- A hand on the table takes over from going on. -->
<svelte:window
  onpointerdown={({ target }) => target instanceof HTMLCanvasElement && vigil.stop()}
/>

{#if vigil.isKept}
  <p class="row" role="status">
    <Icon name="forward" /> <span>{t('go-on-going')}</span>
    <button class="button" onclick={() => vigil.stop()}>
      <Icon name="stop" />{t('go-on-stop')}
    </button>
  </p>
{:else if vigil.alerts.length > 0}
  <div class="alerts" role="status">
    <b>{t('go-on-stopped')}</b>
    {#each vigil.alerts as { stir, unit, other } (unit)}
      <button onclick={() => table.pick([unit])}>
        {t(`stir-${stir}`, {
          unit: narrator.unitOfSide(unit),
          other: narrator.unitOfSide(other ?? unit),
        })}
      </button>
    {/each}
  </div>
{/if}
{#if session?.desk.commit}
  <p class="sealed" role="status">
    <Icon name="tick" />
    {t(session.company.enemy_committed ? 'commit-sealed' : 'commit-waiting')}
  </p>
  <button class="button large" onclick={takeBack}>{t('commit-take-back')}</button>
{:else}
  <Slips {table} {narrator} />
  {#if refused}
    <button class="button" onclick={() => planner.strike(objections.map(({ unit }) => unit))}>
      {t('commit-strike')}
    </button>
  {/if}
  <div class="buttons">
    <Undo {planner} />
    {#if view.cycle > 0}
      <Tool icon="dice" label={t('rehearse')} disabled={!canOrder} onclick={rehearse} />
    {/if}
    <button
      class="button large primary {table.side}"
      data-coach="commit"
      disabled={!canOrder || refused}
      onclick={() => planner.commit()}
    >
      {t(planner.committing ? 'commit-sending' : 'commit', { cycle: view.cycle })}
    </button>
    {#if view.cycle > 0}
      <Tool
        icon="forward"
        label={t('go-on')}
        disabled={!canOrder || refused || vigil.isKept}
        onclick={() => vigil.keep()}
      />
    {/if}
  </div>
{/if}
{#if rehearsed === view}
  <Later
    part={import('../rehearsal/Rehearsal.svelte')}
    props={{
      scenario: table.scenario,
      view,
      side: table.side,
      ask: planner.staff.ask,
      orders: [...(planner.staff.allied ?? []), ...draft.orders],
      onclose: () => (rehearsed = undefined),
    }}
  />
{/if}

<style>
  .sealed {
    color: var(--good);
  }
  .row {
    flex-wrap: nowrap;
    font-size: 0.9rem;
  }
  .row span {
    flex: 1;
  }
  .alerts {
    display: grid;
    max-height: min(5.5rem, 9dvh);
    padding-left: 0.5rem;
    overflow-y: auto;
    border-left: 3px solid var(--gold);
    font-size: 0.87rem;
  }
  .buttons {
    display: flex;
    gap: 0.1rem;
    align-items: center;
  }
  .button.primary {
    flex: 1;
    margin: 0 0.25rem;
    padding-inline: 0.4rem;
  }
</style>
