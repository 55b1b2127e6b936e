<!-- Some dice, thrown again in this browser. -->
<script lang="ts">
  import { sourceOf } from '../dice/check';
  import Die from '../dice/Die.svelte';
  import RollProof from '../dice/RollProof.svelte';
  import { read } from '../dice/throws';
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
    {#if dice.rolls.length > 1}
      <div class="row">
        {#each dice.rolls as it (it)}
          <button class="button" aria-pressed={it === roll} onclick={() => (roll = it)}>
            {#each it.faces as face, die (die)}<Die value={read(it.test.throw, face)} />{/each}
          </button>
        {/each}
      </div>
    {/if}
    <RollProof {roll} source={sourceOf(bench.session.seat.battle, step)} />
  </Dialog>
{/if}
