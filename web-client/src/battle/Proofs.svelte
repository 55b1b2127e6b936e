<!-- Some dice of the log, thrown again in this browser from the published numbers. -->
<script lang="ts">
  import { sourceOf } from '../dice/check';
  import RollPicker from '../dice/RollPicker.svelte';
  import RollProof from '../dice/RollProof.svelte';
  import type { Report, Roll } from '../generated';
  import { stepAt } from '../log/numbers';
  import { nameOfRoll } from '../review/spot';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import { t } from '../words/language.svelte';
  import { part } from './parts';
  import type { Session } from './session.svelte';

  type Props = {
    session: Session;
    reports: Report[];
    opening: number;
    rolls: Roll[];
    onclose: () => void;
  };
  const { session, reports, opening, rolls, onclose }: Props = $props();
  let roll = $derived(rolls[0]);
  const report = $derived(stepAt(reports, opening));
  let isFlagging = $state(false);
</script>

{#if report && roll}
  {const source = $derived(
    sourceOf(session.seat.battle, report, reports.at(-1)?.sealed_shares ?? undefined),
  )}
  <Dialog title={t('log-proof')} {onclose}>
    <RollPicker {rolls} bind:roll />
    <RollProof {roll} {source} />
    {#if isFlagging}
      {const about = $derived({ opening, stage: null, tick: null, roll: nameOfRoll(roll) })}
      <Later part={part(import('../accord/Flag.svelte'))} props={{ session, about, onclose }} />
    {:else if session.mayDispute}
      <p>
        <button class="button" onclick={() => (isFlagging = true)}>{t('flag-this-roll')}</button>
      </p>
    {/if}
  </Dialog>
{/if}
