<!-- Some dice of the log, thrown again in this browser from the published numbers. -->
<script lang="ts">
  import { sourceOf } from '../dice/check';
  import RollProof from '../dice/RollProof.svelte';
  import type { Report, Roll } from '../generated';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/language.svelte';

  type Props = {
    id: string;
    reports: Report[];
    opening: number;
    rolls: Roll[];
    onclose: () => void;
  };
  const { id, reports, opening, rolls, onclose }: Props = $props();
  const report = $derived(reports[opening]);
</script>

{#if report}
  {const source = $derived(sourceOf(id, report, reports.at(-1)?.sealed_shares ?? undefined))}
  <Dialog title={t('log-proof')} {onclose}>
    {#each rolls as roll (roll)}<RollProof {roll} {source} />{/each}
  </Dialog>
{/if}
