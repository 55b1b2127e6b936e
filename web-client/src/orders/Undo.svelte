<script lang="ts">
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Planner } from './planner.svelte';

  const { planner }: { planner: Planner } = $props();
  const { draft, canOrder } = $derived(planner);
</script>

<Tool
  icon="undo"
  label={t('orders-undo')}
  disabled={!canOrder || !draft.past.length}
  onclick={() => draft.undo()}
/>
<Tool
  icon="redo"
  label={t('orders-redo')}
  disabled={!canOrder || !draft.future.length}
  onclick={() => draft.redo()}
/>
