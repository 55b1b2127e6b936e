<script lang="ts">
  import { untrack } from 'svelte';
  import { isPlayers, type Seat } from '../net/seats';
  import Lazy from '../ui/Lazy.svelte';
  import Arrival from './Arrival.svelte';
  import Field from './Field.svelte';
  import { part } from './parts';
  import { Session } from './session.svelte';

  const props: { seat: Seat } = $props();
  const seat = untrack(() => props.seat);
  const session = isPlayers(seat) ? new Session(seat) : undefined;
</script>

{#if session}
  <Arrival {session}>
    {#if session.battle}<Field {session} battle={session.battle} />{/if}
  </Arrival>
{:else}
  <Lazy page={part(import('./UmpirePage.svelte'), 'umpire', 'review', 'proof')} props={{ seat }} />
{/if}
