<!-- The next turn: when it is played, and whom it waits for. In the lobby, the way to begin. -->
<script lang="ts">
  import { explainIn } from '../campaign/refusals';
  import type { CampaignDesk } from '../generated';
  import { troubleOf } from '../net/api';
  import { t } from '../words/language.svelte';
  import Acts from './Acts.svelte';
  import type { Office } from './office.svelte';
  import Panel from './Panel.svelte';
  import { awaitedIn, dueInWords, listed, stageInWords } from './words';

  const { office, desk }: { office: Office; desk: CampaignDesk } = $props();
  const { card } = $derived(desk);
  const awaited = $derived(awaitedIn(desk));
  let refused = $state('');

  async function fill() {
    refused = '';
    await office.rule({ do: 'fill-with-bots' }, '', t('desk-done-bots-seated')).catch((error) => {
      refused = explainIn(office.season.names, troubleOf(error));
    });
  }
</script>

<Panel title={stageInWords(card)}>
  {#if card.stage === 'lobby'}
    <p>{t('desk-lobby-lead')}</p>
    <p class="row">
      {#if card.free_seats > 0}
        <button class="button" onclick={fill}>{t('desk-fill')}</button>
      {/if}
      <Acts matters={[{ act: 'pace' }]} onact={office.open} />
    </p>
    {#if refused}<p class="alarm" role="alert">{refused}</p>{/if}
  {:else if card.stage === 'over'}
    <p>{t('desk-over-lead')}</p>
  {:else if card.turn >= card.last_turn}
    <p>{t('desk-last-battles-lead')}</p>
  {:else}
    <p>
      {card.deadline
        ? t('desk-turn-due', { due: dueInWords(card.deadline) })
        : t('desk-no-deadline')}
      {#if awaited.length > 0}
        <b>{t('desk-waiting-for', { names: listed(awaited) })}</b>
      {:else if !card.league}
        {t('desk-all-in')}
      {/if}
    </p>
    <p class="row">
      <Acts
        matters={[{ act: 'deadline' }, { act: 'resolve' }, { act: 'pace' }]}
        onact={office.open}
      />
    </p>
  {/if}
</Panel>
