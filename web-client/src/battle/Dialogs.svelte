<!-- Whichever dialog the menu, or a banner, has opened. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Moment } from '../generated';
  import type { Table } from '../table/table.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import { t, withWords } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Briefing from './Briefing.svelte';
  import type { DialogName, Panes } from './panes.svelte';
  import { part } from './parts';
  import Scores from './Scores.svelte';
  import type { Session } from './session.svelte';

  type Props = { session: Session; table: Table; narrator: Narrator; panes: Panes };
  const { session, table, narrator, panes }: Props = $props();
  const { seat } = $derived(session);
  const onclose = () => (panes.dialog = undefined);

  $effect(() => {
    if (panes.dialog === 'invite' && session.company.enemy_joined) onclose();
  });

  /** The one that was on the table as the dialog opened. */
  const moment = (): Moment | undefined => untrack(() => table.playback.moment);

  async function end(how: DialogName) {
    onclose();
    if (how === 'offer-draw') session.trouble = await session.propose({ kind: 'draw' });
    else if (how === 'claim') await session.act({ do: 'claim' });
    else if (how === 'resign' || how === 'withdraw') await session.command({ do: how });
  }
</script>

{#if panes.dialog}
  {const open = $derived(panes.dialog)}
  {const label = $derived(open === 'propose' && session.isClosed ? 'propose-closed' : open)}
  <Dialog title={t(`menu-${label}`)} {onclose}>
    {#if open === 'briefing'}
      <Briefing {narrator} side={seat.side} />
      <Scores score={table.view.score} {narrator} />
    {:else if open === 'help'}
      <Later part={withWords(import('./Help.svelte'), 'help')} props={{}} />
    {:else if open === 'invite'}
      <Later part={import('./Invitation.svelte')} props={{ seat }} />
    {:else if open === 'players'}
      <Later part={part(import('../team/Players.svelte'))} props={{ session, narrator }} />
    {:else if open === 'spectators'}
      {const revoke = () => session.attempt({ type: 'act', deed: { do: 'revoke-tickets' } })}
      <Later
        part={part(import('../watch/Ticket.svelte'))}
        props={{ secret: seat.secret, revoke: session.isCaptain ? revoke : undefined }}
      />
    {:else if open === 'alerts'}
      <Later part={part(import('../attention/Alerts.svelte'))} props={{}} />
      <h3>{t('menu-notices')}</h3>
      <Later part={withWords(import('../notices/Notices.svelte'), 'notices')} props={{ seat }} />
    {:else if open === 'move'}
      <Later part={withWords(import('../reach/MoveSeat.svelte'), 'reach')} props={{ seat }} />
    {:else if open === 'propose'}
      <Later part={part(import('../accord/Propose.svelte'))} props={{ session, onclose }} />
    {:else if open === 'flag'}
      {const about = moment()}
      <Later part={part(import('../accord/Flag.svelte'))} props={{ session, about, onclose }} />
    {:else}
      <p>{t(`confirm-${open}`)}</p>
      <div class="row">
        <button class="button large" onclick={onclose}>{t('confirm-cancel')}</button>
        <button class="button large primary" onclick={() => end(open)}>{t(`menu-${open}`)}</button>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  h3 {
    margin-top: 0.4rem;
    font-size: 1.2rem;
  }
</style>
