<!-- Some dice, thrown again in this browser. -->
<script lang="ts">
  import { sourceOf } from '../dice/check';
  import RollPicker from '../dice/RollPicker.svelte';
  import RollProof from '../dice/RollProof.svelte';
  import { stepAt } from '../log/numbers';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/language.svelte';
  import type { Bench } from './bench.svelte';

  const { bench, dice }: { bench: Bench; dice: NonNullable<Bench['dice']> } = $props();
  const step = $derived(stepAt(bench.told.reports, dice.opening));
  let roll = $derived(dice.rolls[0]);
</script>

{#if step && roll}
  <Dialog title={t('log-proof')} onclose={() => (bench.dice = undefined)}>
    <RollPicker rolls={dice.rolls} bind:roll />
    <RollProof {roll} source={sourceOf(bench.session.seat.battle, step)} />
  </Dialog>
{/if}
