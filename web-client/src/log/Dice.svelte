<!-- The dice of some rolls. One that succeeded is in its side's colour. -->
<script lang="ts">
  import Die from '../dice/Die.svelte';
  import { read, succeeded } from '../dice/throws';
  import type { Roll } from '../generated';
  import { t } from '../words/language.svelte';
  import { getInquiry } from './inquiry';

  const { rolls, title }: { rolls: Roll[]; title?: (roll: Roll) => string } = $props();
  const inquire = $derived.by(getInquiry());
  const facesOf = ({ test, faces }: Roll) => faces.map((face) => read(test.throw, face));
</script>

{#snippet dice()}
  {#each rolls as roll (roll)}
    <span class={{ passed: succeeded(roll) }} title={title?.(roll)}>
      {#each facesOf(roll) as value, die (die)}<Die {value} />{/each}
    </span>
  {/each}
{/snippet}

{#if inquire}
  {const faces = $derived(rolls.map((roll) => facesOf(roll).join('+')).join(', '))}
  <button aria-label={t('log-dice', { faces })} onclick={() => inquire(rolls)}>
    {@render dice()}
  </button>
{:else}
  {@render dice()}
{/if}

<style>
  span {
    display: inline-flex;
    gap: 1px;
    margin: 1px 3px 1px 0;
    vertical-align: -5px;
  }
  /* Dice that are added together keep apart from the next two. */
  span:has(:global(svg + svg)):not(:last-child) {
    margin-right: 8px;
  }
  button:hover {
    filter: drop-shadow(0 0 2px var(--gold));
  }
  .passed {
    --face: var(--coat);
    --pips: #fffdf6;
  }
</style>
