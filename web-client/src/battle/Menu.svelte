<script lang="ts">
  import { campaignLink } from '../club/links';
  import { seatName } from '../net/seats';
  import { replayLink } from '../review/links';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { DialogName, Panes } from './panes.svelte';
  import type { Battle, Session } from './session.svelte';

  const { session, battle, panes }: { session: Session; battle: Battle; panes: Panes } = $props();
  const { isCaptain, company, mayDispute, isClosed } = $derived(session);
  const { campaign } = $derived(session.sitting);
</script>

{#snippet item(name: DialogName, label: string = name)}
  <button popovertarget="menu" popovertargetaction="hide" onclick={() => (panes.dialog = name)}>
    {t(`menu-${label}`)}
  </button>
{/snippet}

<Tool icon="menu" label={t('menu')} popovertarget="menu" />
<div id="menu" class="card" popover="auto">
  {#if campaign}<a href={campaignLink(campaign)}>{t('club-to-campaign')}</a>
    <hr />{/if}
  {@render item('briefing')}
  {@render item('help')}
  <a href="#/rules/{battle.scenario.rulebook}/{seatName(session.seat)}" target="_blank">
    {t('rulebook')}
  </a>
  <a href={replayLink(session.seat.battle, session.seat.side)}>{t('menu-replay')}</a>
  <hr />
  {@render item('players')}
  {#if battle.opening}
    {#if session.mayInvite}{@render item('invite')}{/if}
    {#if !isClosed}{@render item('spectators')}{/if}
    {@render item('alerts')}
  {/if}
  {#if !isClosed}{@render item('move')}{/if}
  {#if battle.opening && (isCaptain || mayDispute)}
    <hr />
    {#if mayDispute}{@render item('flag')}{/if}
    {#if isCaptain}
      {#if company.enemy_joined}{@render item(
          'propose',
          isClosed ? 'propose-closed' : 'propose',
        )}{/if}
      {#if session.mayClaim}{@render item('claim')}{/if}
      {@render item('offer-draw')}
      {@render item('withdraw')}
      {@render item('resign')}
    {/if}
  {/if}
  <hr />
  <LanguageSwitch />
</div>

<style>
  #menu {
    inset: 3rem 0.5rem auto auto;
    min-width: 13rem;
    max-height: calc(100dvh - 3.5rem);
    padding: 0.3rem;
    box-shadow: var(--lift);
  }
  #menu > :global(:not(hr)) {
    display: block;
    width: 100%;
    height: auto;
    padding: 0.45rem 0.7rem;
    text-decoration: none;
  }
  #menu > :not(hr):hover {
    background: var(--shade);
  }
  hr {
    margin: 0.2rem 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }
</style>
