<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '../net/seats';
  import Console from '../umpire/Console.svelte';
  import Arrival from './Arrival.svelte';
  import { Umpiring } from './umpiring.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = new Umpiring(untrack(() => seat));
</script>

<Arrival {session}>
  {#if session.battle}<Console {session} battle={session.battle} />{/if}
</Arrival>
