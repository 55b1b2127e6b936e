<!-- Under the orders: how the clock and the team stand, and Commit; or else the result. -->
<script lang="ts">
  import Commit from '../orders/Commit.svelte';
  import type { Table } from '../table/table.svelte';
  import Later from '../ui/Later.svelte';
  import type { Narrator } from '../words/narrator';
  import { part } from './parts';
  import type { Battle, Session } from './session.svelte';

  type Props = { session: Session; battle: Battle; table: Table; narrator: Narrator };
  const { session, battle, table, narrator }: Props = $props();
  const { outcome } = $derived(battle.view);
  const { team, isTimed, sitting } = $derived(session);
  const isHeld = $derived(sitting.timing.hold?.why === 'paused' || sitting.disputes.length > 0);
</script>

{#if outcome}
  <Later
    part={part(import('./Result.svelte'), 'result')}
    props={{ table, narrator, session, outcome }}
  />
{:else}
  {#if isTimed || isHeld || team.allies.length > 0}
    <Later part={part(import('../accord/Standing.svelte'))} props={{ session }} />
  {/if}
  <Commit {table} {narrator} />
{/if}
