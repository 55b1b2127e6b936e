<!-- Who has each seat. Those who hold the turn up come first. -->
<script lang="ts">
  import Badge from '../campaign/Badge.svelte';
  import type { CampaignDesk, CampaignSeated } from '../generated';
  import { t } from '../words/language.svelte';
  import Few from './Few.svelte';
  import type { Office } from './office.svelte';
  import Panel from './Panel.svelte';
  import { seatName } from './words';

  const { office, desk }: { office: Office; desk: CampaignDesk } = $props();
  const { isLobby } = $derived(office);
  const lateness = ({ awaited, missed }: CampaignSeated) => (awaited ? 1 + missed : 0);
  const seats = $derived(
    isLobby ? desk.seats : desk.seats.toSorted((a, b) => lateness(b) - lateness(a)),
  );
</script>

<Panel title={t('desk-players')}>
  <Few items={seats} first={12} key={({ seat }) => `${seat.faction}/${seat.player}`}>
    {#snippet row({ seat, member, bot, awaited, committed, missed })}
      {const name = $derived(seatName(desk, seat))}
      <div class="row" role="group" aria-label={name}>
        <p>
          <b>{member?.name ?? t(bot ? 'desk-bot' : 'desk-vacant')}</b>
          {#if member && awaited && !isLobby}
            <small class="awaited">{t('desk-awaited')}</small>
          {:else if member && committed}
            <small class="in">{t('desk-committed')}</small>
          {/if}
          {#if missed > 0}<small class="alarm">{t('desk-missed', { missed })}</small>{/if}
          <br /><small class="faint"><Badge faction={seat.faction} /> {name}</small>
        </p>
        {#if desk.card.stage !== 'over'}
          <button class="button" onclick={() => office.open({ act: 'substitute', seat })}>
            {t(isLobby ? 'desk-act-seat' : 'desk-act-substitute')}…
          </button>
        {/if}
      </div>
    {/snippet}
  </Few>
</Panel>

<style>
  p {
    flex: 1 1 8rem;
  }
  small,
  button {
    font-size: 0.9rem;
  }
  .awaited {
    padding: 0 0.4rem;
    border-radius: 3px;
    background: #f5d88d;
  }
  .in {
    color: var(--good);
  }
</style>
