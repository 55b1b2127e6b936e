<!-- One throw of a duel: each man's die, coefficients and total, and the score that it leaves. -->
<script lang="ts">
  import type { Event, Roll } from '../generated';
  import RuleLink from '../rules/RuleLink.svelte';
  import type { Table } from '../table/table.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Dice from './Dice.svelte';
  import Terms from './Terms.svelte';

  type Props = {
    table: Table;
    narrator: Narrator;
    event: Extract<Event, { event: 'duelled' }>;
    rolls: Roll[];
  };
  const { table, narrator, event, rolls }: Props = $props();
  const isHold = $derived(rolls.some(({ test }) => test.purpose === 'hold'));
</script>

<div
  class="duel"
  role="group"
  aria-label={narrator.event(event)}
  onpointerenter={() => (table.man = { unit: event.unit, man: event.man })}
  onpointerleave={() => (table.man = undefined)}
>
  {#each rolls as roll, index (roll)}
    {const { test, total, man } = $derived(roll)}
    <div class={[table.scenario.muster[test.unit]?.side, { won: !index && event.bout === 'won' }]}>
      <span><Dice rolls={[roll]} /></span>
      <p>
        <b>{narrator.man({ unit: test.unit, man: man ?? 0 })}</b>
        <small class="faint">
          {#if test.purpose === 'hold'}{t('log-holds')}{:else}<Terms {test} />{/if}
        </small>
      </p>
      <b>{total}</b>
    </div>
  {/each}
  <p class="outcome">
    <RuleLink rule={isHold ? 'melee.hold' : 'melee.duel'} />
    <span>{named('bout', event.bout)} <b>{event.won}:{event.lost}</b></span>
  </p>
</div>

<style>
  .duel {
    margin-top: 0.25rem;
    padding: 0.25rem 0.4rem 0.1rem;
    border: 1px solid var(--rule);
    border-radius: 3px;
    font-size: 0.87rem;
    line-height: 1.2;
    background: var(--cream);
  }
  .duel > div {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.25rem;
    padding-bottom: 0.15rem;
  }
  div > div b {
    color: var(--coat);
  }
  .won {
    --face: var(--coat);
    --pips: #fffdf6;
  }
  .outcome {
    display: flex;
    justify-content: space-between;
  }
</style>
