<!-- The banners of a battle between people: news, proposals, and what a player may now do. -->
<script lang="ts">
  import Banner from '../battle/Banner.svelte';
  import type { Panes } from '../battle/panes.svelte';
  import type { Battle, Session } from '../battle/session.svelte';
  import { hasCome } from '../clock/now';
  import { UMPIRE } from '../net/seats';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Tidings from './Tidings.svelte';
  import { proposalInWords } from './words';

  type Props = { session: Session; battle: Battle; panes: Panes; narrator: Narrator };
  const { session, battle, panes, narrator }: Props = $props();
  const { sitting, isCaptain, declined } = $derived(session);
  /** The opening in which he has chosen to wait on, and not to claim. */
  let waived = $state<number>();
</script>

{#if battle.isWhole}<Tidings {session} {battle} {narrator} />{/if}
{#if battle.opening}
  {#each sitting.proposals as { by, proposal } (proposal.kind)}
    {const what = $derived(proposalInWords(proposal))}
    {const isOwn = $derived(by === session.seat.side)}
    <Banner asks={!isOwn && isCaptain}>
      <p>{t(isOwn ? 'proposal-made' : 'proposal-received', { what })}</p>
      {#if !isCaptain}
        {#if !isOwn}<p class="faint">{t('proposal-captain')}</p>{/if}
      {:else if isOwn}
        <button class="button" onclick={() => session.decline(proposal)}>
          {t('proposal-take-back')}
        </button>
      {:else}
        <span class="row">
          <button class="button" onclick={() => session.act({ do: 'agree', proposal })}>
            {t('proposal-accept')}
          </button>
          <button class="button" onclick={() => session.decline(proposal)}>
            {t('proposal-decline')}
          </button>
        </span>
      {/if}
    </Banner>
  {/each}
  {#if declined}
    <Banner onclose={() => (session.declined = undefined)}>
      {t('proposal-declined', { what: proposalInWords(declined) })}
    </Banner>
  {/if}
  {#if isCaptain && session.seated(UMPIRE)?.taken === false}
    <Banner asks>
      <p>{t('umpire-awaited')}</p>
      <button class="button" onclick={() => (panes.dialog = 'players')}>{t('umpire-link')}</button>
    </Banner>
  {/if}
  {#if session.mayClaim && waived !== battle.opening.number}
    <Banner asks onclose={() => (waived = battle.opening?.number)}>
      <p>{t('claim-lead')}</p>
      <button class="button" onclick={() => (panes.dialog = 'claim')}>{t('menu-claim')}</button>
    </Banner>
  {/if}
  {#if hasCome(session.team.take_command_from)}
    <Banner asks>
      <p>{t('take-command-lead')}</p>
      <button class="button" onclick={() => session.act({ do: 'take-command' })}>
        {t('take-command')}
      </button>
    </Banner>
  {/if}
{/if}
