<script lang="ts">
  import { seatName } from '../net/seats';
  import { replayLink } from '../review/links';
  import Dialog from '../ui/Dialog.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import Tool from '../ui/Tool.svelte';
  import Ticket from '../watch/Ticket.svelte';
  import { t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Briefing from './Briefing.svelte';
  import Invitation from './Invitation.svelte';
  import Scores from './Scores.svelte';
  import type { Battle, Session } from './session.svelte';

  type Props = { session: Session; battle: Battle; narrator: Narrator };
  const { session, battle, narrator }: Props = $props();

  const ENDINGS = ['offer-draw', 'withdraw', 'resign'] as const;
  type Ending = (typeof ENDINGS)[number];
  let open = $state<'briefing' | 'invite' | 'spectators' | 'help' | Ending>();
  const close = () => (open = undefined);

  $effect(() => {
    if (open === 'invite' && session.company.enemy_joined) close();
  });

  function end(how: Ending) {
    void session.command({ do: how });
    close();
  }
</script>

{#snippet item(name: NonNullable<typeof open>)}
  <button popovertarget="menu" popovertargetaction="hide" onclick={() => (open = name)}>
    {t(`menu-${name}`)}
  </button>
{/snippet}

<Tool icon="menu" label={t('menu')} popovertarget="menu" />
<div id="menu" class="card" popover="auto">
  {@render item('briefing')}
  {@render item('help')}
  <a href="#/rules/{battle.scenario.rulebook}/{seatName(session.seat)}" target="_blank">
    {t('rulebook')}
  </a>
  <a href={replayLink(session.seat.battle, session.seat.side)}>{t('menu-replay')}</a>
  {#if battle.opening}
    {#if !session.company.enemy_joined}{@render item('invite')}{/if}
    {@render item('spectators')}
    <hr />
    {#each ENDINGS as ending (ending)}{@render item(ending)}{/each}
  {/if}
  <hr />
  <LanguageSwitch />
</div>

{#if open}
  <Dialog title={t(`menu-${open}`)} onclose={close}>
    {#if open === 'briefing'}
      <Briefing {narrator} side={session.seat.side} />
      <Scores score={battle.view.score} {narrator} />
    {:else if open === 'invite'}
      <Invitation seat={session.seat} />
    {:else if open === 'spectators'}
      <Ticket secret={session.seat.secret} />
    {:else if open === 'help'}
      <table>
        <tbody>
          {#each words().attributes('help') as [name, text] (name)}
            <tr>
              {#each text.split(' — ') as cell (cell)}<td>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      {const how = $derived(open)}
      <p>{t(`confirm-${how}`)}</p>
      <div class="row">
        <button class="button large" onclick={close}>{t('confirm-cancel')}</button>
        <button class="button large primary" onclick={() => end(how)}>{t(`menu-${how}`)}</button>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  #menu {
    inset: 3rem 0.5rem auto auto;
    min-width: 13rem;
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
  td {
    text-align: left;
  }
  td:first-child {
    font-weight: 600;
  }
</style>
