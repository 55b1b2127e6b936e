<!-- Who meets whom. -->
<script lang="ts">
  import type { FactionId, Side, Sides } from '../../generated';
  import { t } from '../../words/language.svelte';
  import Badge from '../Badge.svelte';
  import type { Names } from '../names';

  type Props = { names: Names; sides: Sides<FactionId[]>; winner?: Side | null; attack?: boolean };
  const { names, sides, winner, attack = false }: Props = $props();
</script>

{#snippet party(side: Side)}
  {#each sides[side] as faction (faction)}
    <span class={{ winner: winner === side }}><Badge {faction} /> {names.faction(faction)}</span>
  {/each}
{/snippet}

<p>
  {@render party('blue')}
  <i class="faint">{t(attack ? 'atlas-attacking' : 'atlas-against')}</i>
  {@render party('red')}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
  }
  .winner {
    font-weight: 600;
  }
</style>
