<!-- Deals out a side's units among its seats. One reason serves for every change. -->
<script lang="ts">
  import type { SeatId, Side } from '../generated';
  import Deal from '../team/Deal.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Bench } from './bench.svelte';
  import { refusalInWords } from './words';

  const { bench, narrator, side }: { bench: Bench; narrator: Narrator; side: Side } = $props();
  let field: HTMLInputElement;
  let trouble = $state('');

  async function assign(seat: SeatId, units: number[]) {
    if (!field.reportValidity()) return;
    const refusal = await bench.session.decree({ do: 'assign', seat, units }, field.value.trim());
    trouble = refusal ? refusalInWords(refusal, narrator) : '';
  }
</script>

<details>
  <summary>{t('act-assign', { army: narrator.army(side) })}</summary>
  <label>
    <span class="caption">{t('act-reason')}</span>
    <input type="text" required maxlength="500" autocomplete="off" bind:this={field} />
  </label>
  {#if trouble}<p class="alarm" role="alert">{trouble}</p>{/if}
  <Deal session={bench.session} {narrator} {side} onassign={assign} />
</details>

<style>
  summary {
    padding: 0.3rem 0;
  }
  label {
    display: grid;
    margin-bottom: 0.5rem;
  }
</style>
