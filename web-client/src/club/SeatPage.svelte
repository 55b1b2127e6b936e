<!-- A battle in which this device has no seat. A member who has one is given it. -->
<script lang="ts">
  import { troubleOf } from '../net/api';
  import { tokenIn } from '../net/links';
  import { battleLink, seats, type Seat } from '../net/seats';
  import Moved from '../reach/Moved.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { club } from './club.svelte';
  import { fetchSeat, seatCalled } from './device';
  import SignIn from './SignIn.svelte';

  const { route, onseated }: { route: string[]; onseated: (seat: Seat) => void } = $props();
  const battle = $derived(tokenIn(route[0]));
  const member = $derived(club.me?.id);
  let known = $state.raw(club.refresh());

  function sit(seat: Seat) {
    if (location.hash === battleLink(seat)) onseated(seat);
    else location.replace(battleLink(seat));
  }

  /** Says whether there is a seat to go to. */
  async function seek(isMember: boolean): Promise<boolean> {
    const held = route[1] ? undefined : seats.heldIn(battle)[0];
    const seat = held ?? (isMember && battle && (await fetchSeat(battle, seatCalled(route[1]))));
    if (seat) sit(seat);
    return !!seat;
  }
</script>

{#snippet waiting()}<Page><Notice waiting text={t('loading-battle')} /></Page>{/snippet}

{#snippet failed(error: unknown)}
  {const trouble = $derived(troubleOf(error))}
  <Page>
    {#if ['unknown-seat', 'not-found', 'malformed'].includes(trouble.code)}
      <Moved /><Notice text={t('club-no-seat')} />
    {:else}
      <Notice text={explain(trouble)} retry={() => (known = club.refresh())} />
    {/if}
  </Page>
{/snippet}

{#await known}
  {@render waiting()}
{:then}
  {#await seek(!!member)}
    {@render waiting()}
  {:then isFound}
    {#if isFound}
      {@render waiting()}
    {:else if club.known?.founded && !member}
      <SignIn>
        <Moved />
        <p>{t('club-seat-sign-in')}</p>
      </SignIn>
    {:else}
      <Page><Moved /><Notice text={t('page-no-seat')} /></Page>
    {/if}
  {:catch error}
    {@render failed(error)}
  {/await}
{:catch error}
  {@render failed(error)}
{/await}
