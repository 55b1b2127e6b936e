<!-- Over the table: what is wrong, what is offered, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isForgetful } from '../net/storage';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import type { Session } from './session.svelte';

  type Props = { session: Session; table: Table; narrator: Narrator; children?: Snippet };
  const { session, table, narrator, children }: Props = $props();
  const { planner } = $derived(table);
  const offeredBy = $derived(planner.view.outcome ? null : session.company.draw_offered_by);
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
  {@render children?.()}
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
</style>
