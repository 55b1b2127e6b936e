<!-- Over the table: what is wrong, what is offered, and what to do next. -->
<script lang="ts">
  import { LESSON } from '../lesson/lesson';
  import { isForgetful } from '../net/storage';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import type { Session } from './session.svelte';

  type Props = { session: Session; table: Table; narrator: Narrator };
  const { session, table, narrator }: Props = $props();
  const { planner, playback } = $derived(table);
  const offeredBy = $derived(planner.view.outcome ? null : session.company.draw_offered_by);

  const hint = $derived.by(() => {
    if (table.instrument) return `hint-${table.instrument}`;
    if (playback.timeline) return playback.playing ? undefined : 'hint-past';
    if (!planner.canOrder) return;
    if (planner.tool) return `hint-aim-${planner.tool.aim.at}`;
    if (table.scenario.name === LESSON) return;
    if (planner.view.cycle === 0) return 'hint-deploy';
    if (planner.view.cycle <= 2) return planner.units.length ? 'hint-selected' : 'hint-drag';
  });
</script>

<div class="banners">
  {#if session.outage}
    <p class="card grave" role="alert">
      <Icon name="warning" />
      {session.outage.code === 'unreachable' ? t('offline') : explain(session.outage)}
      <button class="button" onclick={session.line.connect}>{t('try-again')}</button>
    </p>
  {/if}
  {#if session.trouble}
    <p class="card grave" role="alert">
      {explain(session.trouble)}
      {#each 'objections' in session.trouble ? session.trouble.objections.slice(0, 1) : [] as { unit, bar } (unit)}
        {narrator.unit(unit)}: {narrator.reason(bar)}
      {/each}
      <Tool icon="close" label={t('close')} onclick={() => (session.trouble = undefined)} />
    </p>
  {/if}
  {#if isForgetful()}<p class="card grave">{t('forgetful')}</p>{/if}
  {#if offeredBy === table.side}
    <p class="card" role="status">{t('draw-offered')}</p>
  {:else if offeredBy}
    <p class="card" role="alert">
      {t('draw-offer')}
      <button class="button" onclick={() => session.command({ do: 'accept-draw' })}>
        {t('draw-accept')}
      </button>
      <button class="button" onclick={() => session.command({ do: 'decline-draw' })}>
        {t('draw-decline')}
      </button>
    </p>
  {:else if session.drawDeclined}
    <p class="card" role="status">
      {t('draw-declined')}
      <Tool icon="close" label={t('close')} onclick={() => (session.drawDeclined = false)} />
    </p>
  {/if}
  {#if hint}<p class="hint">{t(hint)}</p>{/if}
</div>

<style>
  .banners {
    position: absolute;
    inset: 0.6rem 0.6rem auto;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
  .card {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.4rem 0.8rem;
    box-shadow: var(--lift);
    pointer-events: auto;
  }
  .grave {
    border-color: var(--alarm);
    background: #f9e3d3;
  }
  .hint {
    padding: 0.25rem 0.9rem;
    border-radius: 1rem;
    font-size: 0.92rem;
    text-align: center;
    color: var(--paper);
    background: rgb(34 28 21 / 0.85);
  }
</style>
