<!-- Why a campaign was not started. -->
<script lang="ts">
  import { explainIn } from '../../campaign/refusals';
  import Refusal from '../../editor/Refusal.svelte';
  import type { Trouble } from '../../net/api';

  const { trouble }: { trouble: Trouble } = $props();
</script>

{#if trouble.code === 'campaign'}
  <p class="alarm" role="alert">{explainIn(undefined, trouble)}</p>
{:else}
  <Refusal {trouble} />
{/if}
