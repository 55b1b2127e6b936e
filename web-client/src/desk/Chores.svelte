<!-- What waits for the coordinator, the most urgent first. -->
<script lang="ts">
  import { ownBattleLink } from '../club/links';
  import type { CampaignDesk } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import Acts from './Acts.svelte';
  import Few from './Few.svelte';
  import { answersTo, byUrgency, type Matter } from './matters';
  import { battleOf, choreInWords } from './words';

  /** Without `onact` the chores are only told. */
  type Props = { desk: CampaignDesk; first: number; onact?: (matter: Matter) => void };
  const { desk, first, onact }: Props = $props();
</script>

<Few items={desk.chores.toSorted(byUrgency)} {first} key={(it) => JSON.stringify(it)}>
  {#snippet row(chore)}
    {const battle = $derived(battleOf(desk, chore)?.battle)}
    {const isGrave = $derived(chore.chore === 'dispute' || chore.chore === 'late')}
    <div class="row">
      <p class={{ alarm: isGrave }}>
        <Icon name={chore.chore === 'dispute' ? 'warning' : isGrave ? 'clock' : 'flag'} />
        {choreInWords(desk, chore)}
      </p>
      {#if chore.chore === 'dispute' && battle?.battle}
        <a class="button primary" href={ownBattleLink(battle.battle)}>{t('desk-answer')}</a>
      {/if}
      {#if onact}<Acts matters={answersTo(chore)} {onact} />{/if}
    </div>
  {/snippet}
</Few>

<style>
  p {
    flex: 1 1 16rem;
  }
</style>
