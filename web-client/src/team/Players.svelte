<!-- A player's list of the seats, with all that he may do about those of his own side. -->
<script lang="ts">
  import type { Session } from '../battle/session.svelte';
  import { clockInWords } from '../clock/words';
  import type { Deed, Refusal, SeatId, Seated } from '../generated';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import Deal from './Deal.svelte';
  import Seats from './Seats.svelte';

  const { session, narrator }: { session: Session; narrator: Narrator } = $props();
  const { seat: own, sitting, isCaptain } = $derived(session);
  const isOpen = $derived(!!session.battle?.opening);
  const mates = $derived(sitting.seats.filter(({ side, taken }) => side === own.side && taken));
  /** The seat whose emptying awaits a second press. */
  let doomed = $state<SeatId>();
  let refusal = $state.raw<Refusal>();

  async function act(deed: Deed) {
    doomed = undefined;
    refusal = await session.attempt({ type: 'act', deed });
  }
</script>

{#snippet actions(seated: Seated)}
  {const { seat, bot } = $derived(seated)}
  {const verb = $derived(seat === own.seat ? 'leave' : 'remove')}
  {#if isOpen && mates.length > 1 && mates.includes(seated) && (isCaptain || seat === own.seat)}
    {#if seat !== own.seat && !bot}
      <button class="button" onclick={() => act({ do: 'promote', seat })}>
        {t('seat-promote')}
      </button>
    {/if}
    {#if !session.isClosed}
      <button
        class="button"
        aria-expanded={doomed === seat}
        onclick={() => (doomed = doomed === seat ? undefined : seat)}
      >
        {t(`seat-${verb}`)}
      </button>
    {/if}
    {#if doomed === seat}
      <p class="alarm">
        {t(`seat-${verb}-lead`)}
        <button class="button" onclick={() => act({ do: 'vacate', seat })}>{t('seat-sure')}</button>
      </p>
    {/if}
  {/if}
{/snippet}

<p class="faint">{t('terms-clock', { clock: clockInWords(sitting.terms.clock) })}</p>
<Seats {session} {actions} />
{#if refusal}<p class="alarm" role="alert">{explain(refusal)}</p>{/if}
{#if isOpen && isCaptain && sitting.terms.seats[own.side] > 1}
  <h3>{t('deal')}</h3>
  <p class="faint">{t('deal-lead')}</p>
  <Deal
    {session}
    {narrator}
    side={own.side}
    onassign={(seat, units) => act({ do: 'assign', seat, units })}
  />
{/if}

<style>
  h3 {
    margin: 0.5rem 0 -0.5rem;
    font-size: 1.3rem;
  }
  .alarm {
    width: 100%;
  }
</style>
