<!-- The cycle on the table in the rehearsal tool, starting from the orders that were really given. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Query } from '../generated';
  import Rehearsal from '../rehearsal/Rehearsal.svelte';
  import type { Replay } from './replay.svelte';

  const { replay, onclose }: { replay: Replay; onclose: () => void } = $props();
  const { scenario, viewer, opening, step, steps, table, archive } = untrack(() => replay);
  const orders = [...step.received.blue, ...step.received.red].flatMap((it) => it.orders);
  const ask = (query: Query) => archive.whatIf({ viewer, opening, query }).catch(() => undefined);
</script>

<Rehearsal
  {scenario}
  view={(steps[opening - 1] ?? step).view}
  side={viewer === 'red' || viewer === 'blue' ? viewer : table.side}
  {ask}
  {orders}
  {onclose}
/>
