<!-- Who runs the campaign, and the acts that concern all of it. -->
<script lang="ts">
  import { CLUB } from '../club/links';
  import { request } from '../net/api';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/language.svelte';
  import Acts from './Acts.svelte';
  import type { Matter } from './matters';
  import type { Office } from './office.svelte';
  import Panel from './Panel.svelte';
  import Reasoned from './Reasoned.svelte';

  const { office }: { office: Office } = $props();
  const { card, may } = $derived(office.season.page);
  let isDeleting = $state(false);

  const matters = $derived.by(() => {
    const matters: Matter[] = [];
    const canCorrect = card.stage === 'running' || (card.stage === 'over' && may.correct_units);
    if (may.rule && canCorrect) matters.push({ act: 'correct' });
    if (may.appoint) matters.push({ act: 'deputy' }, { act: 'coordinator' });
    if (may.rule && card.stage === 'running') matters.push({ act: 'end' });
    return matters;
  });

  async function remove() {
    await request(office.season.route, { method: 'DELETE' });
    location.hash = CLUB;
  }
</script>

<Panel title={t('desk-campaign')}>
  <p>
    {t('desk-coordinator-is', { name: card.coordinator.name })}
    {card.deputy ? t('desk-deputy-is', { name: card.deputy.name }) : t('desk-no-deputy')}
  </p>
  {#if card.seat && card.has_desk && card.stage !== 'over'}<p class="faint">
      {t('desk-you-play')}
    </p>{/if}
  <p class="row">
    <Acts {matters} onact={office.open} />
    {#if may.log}<a class="button" href="api/{office.season.route}/log" download>
        {t('desk-log')}
      </a>{/if}
    {#if may.delete}
      <button class="button" onclick={() => (isDeleting = true)}>{t('desk-delete')}…</button>
    {/if}
  </p>
</Panel>
{#if isDeleting}
  <Dialog title={t('desk-delete')} onclose={() => (isDeleting = false)}>
    <Reasoned {office} verb={t('desk-delete')} asks={false} send={remove}>
      <p>{t('desk-delete-lead')}</p>
    </Reasoned>
  </Dialog>
{/if}
