<script lang="ts">
  import Attention from '../attention/Attention.svelte';
  import type { Umpired, Umpiring } from '../battle/umpiring.svelte';
  import Seats from '../team/Seats.svelte';
  import { local } from '../words/language.svelte';

  const { session, battle }: { session: Umpiring; battle: Umpired } = $props();
</script>

<Attention {session} title={local(battle.scenario.title)} />
<main><Seats {session} /></main>
