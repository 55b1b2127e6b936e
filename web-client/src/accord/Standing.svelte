<!-- Above Commit: the time left, what holds the clock, and which team-mates are not in. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Session } from '../battle/session.svelte';
  import Clock from '../clock/Clock.svelte';
  import { timeLeft } from '../clock/left';
  import { HOUR, instant } from '../clock/time';
  import { t, words } from '../words/language.svelte';

  const { session }: { session: Session } = $props();
  const { sitting, team, isCaptain } = $derived(session);
  const { hold, deadline } = $derived(sitting.timing);
  const { language } = $derived(words());
  const time = $derived(timeLeft(sitting));
  /** Otherwise the head of the page has the countdown. */
  const isNarrow = new MediaQuery('width < 700px');
  const dispute = $derived(
    sitting.disputes.find(({ by }) => session.seated(by)?.side === session.seat.side),
  );
  const mayResume = $derived(
    isCaptain &&
      hold?.why === 'paused' &&
      !hold.by_umpire &&
      !sitting.proposals.some(({ proposal }) => proposal.kind === 'resume'),
  );
  const awaited = $derived(team.allies.filter(({ awaited }) => awaited).map((it) => it.seat));

  async function resume() {
    session.trouble = await session.propose({ kind: 'resume' });
  }
</script>

{#if time && (isNarrow.current || (deadline && time.left > HOUR))}
  <p><Clock {session} long /></p>
{/if}
<div class="stack" role="status">
  {#if hold?.why === 'paused'}
    <p class="held">
      {t(hold.by_umpire ? 'hold-umpire' : 'hold-paused')}
      {#if hold.adjourned}{t('hold-until', { at: instant(hold.until, language) })}{/if}
      {#if mayResume}<button class="button" onclick={resume}>{t('propose-resume')}</button>{/if}
    </p>
  {:else if hold && hold.why !== 'disputed' && sitting.terms.clock.kind !== 'none'}
    <p class="faint">{t(`hold-${hold.why}`)}</p>
  {/if}
  {#if sitting.disputes.length > 0}
    <p class="held">
      {t(!sitting.terms.umpire ? 'dispute-unheard' : time ? 'hold-disputed' : 'dispute-open')}
      {#if dispute}
        {const deed = $derived({ do: 'drop-dispute', dispute: dispute.dispute } as const)}
        <button class="button" onclick={() => session.act(deed)}>{t('dispute-drop')}</button>
      {/if}
    </p>
  {/if}
  {#if session.call === 'urgent'}<p class="alarm">{t('clock-warning')}</p>{/if}
  {#if team.units.length === 0 && !isCaptain}
    <p>{t('team-no-units')}</p>
  {:else if awaited.length > 0}
    {const names = $derived(
      new Intl.ListFormat(language).format(awaited.map((it) => session.nameOf(it))),
    )}
    <p class="faint">{t('team-awaited', { names })}</p>
  {:else if team.allies.some(({ commit }) => commit)}
    <p class="faint">{t('team-in')}</p>
  {/if}
</div>

<style>
  p {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  div {
    gap: 0.3rem;
  }
  /* It stays for screen readers, which announce only what comes into a region that they know. */
  div:not(:has(p)) {
    position: absolute;
  }
  .held {
    padding-left: 0.5rem;
    border-left: 3px solid var(--gold);
  }
</style>
