<!-- How an open battle stands. -->
<script lang="ts">
  import type { DeskBattle } from '../generated';
  import { local, t } from '../words/language.svelte';
  import { battleName, dueInWords, listed, since } from './words';

  const { running }: { running: DeskBattle } = $props();
  const { venue, progress, due } = $derived(running.battle);
  const [blue = '', red = ''] = $derived(
    [running.sides.blue, running.sides.red].map((names) => listed(names.map(local))),
  );
</script>

<p class="row">
  <b>{battleName(running)}</b>
  <span>{t('desk-against', { blue, red })}</span>
  {#if running.late}<b class="mark">{t('desk-late')}</b>{/if}
  {#if progress?.disputes}<b class="mark">{t('desk-disputed')}</b>{/if}
</p>
<p class="faint">
  {#if venue !== 'online'}
    {t(`desk-venue-${venue}`)}
  {:else if progress}
    {t('cycle-of', { cycle: progress.cycle, cycles: progress.cycles ?? 0 })}.
    {#if progress.awaited.length > 0}
      {t('desk-awaited-for', {
        names: listed(progress.awaited.map(({ name }) => name)),
        length: since(progress.moved),
      })}
    {/if}
    {#if progress.deadline}{t('desk-cycle-due', { due: dueInWords(progress.deadline) })}{/if}
  {:else}
    {t('desk-beginning')}
  {/if}
  {#if due}{t('desk-battle-due', { due: dueInWords(due) })}{/if}
</p>

<style>
  .row {
    gap: 0 0.6rem;
  }
  .faint {
    font-size: 0.92rem;
  }
  .mark {
    padding: 0 0.4rem;
    border-radius: 3px;
    font-size: 0.85rem;
    color: var(--cream);
    background: var(--alarm);
  }
</style>
