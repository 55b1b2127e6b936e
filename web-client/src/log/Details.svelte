<!-- Under a line that sums up: the men of note who fell, and on request every throw. -->
<script lang="ts">
  import type { Entry } from '../generated';
  import RuleLink from '../rules/RuleLink.svelte';
  import { isNotable, manOf } from '../table/men';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Dice from './Dice.svelte';
  import Duel from './Duel.svelte';
  import Handful from './Handful.svelte';
  import Terms from './Terms.svelte';
  import { throwsOf } from './unfold';

  type Props = { table: Table; narrator: Narrator; details: Entry[]; onlook?: () => void };
  const { table, narrator, details, onlook }: Props = $props();
  const { muster } = $derived(table.scenario);
  let open = $state(false);

  const rolls = $derived(details.filter(({ event }) => event.event === 'rolled').length);
  const mourned = $derived(
    details.flatMap(({ event }) =>
      event.event === 'fell' && isNotable(manOf(muster[event.unit] ?? {}, event.man)) ? event : [],
    ),
  );
</script>

{#each mourned as event (event)}
  <p class="fall notable {muster[event.unit]?.side}">{narrator.event(event)}</p>
{/each}
<div class="row faint">
  <button aria-expanded={open} onclick={() => (open = !open)}>
    <span class={{ open }}><Icon name="on" /></span>{t('log-throws', { rolls })}
  </button>
  {#if onlook}<button onclick={onlook}><Icon name="lens" /> {t('table-closer')}</button>{/if}
</div>
{#if open}
  {#each throwsOf(details) as told (told)}
    {#if told.kind === 'handful'}
      <Handful handful={told.handful} {narrator} titled />
    {:else if told.kind === 'duel'}
      <Duel {table} {narrator} event={told.event} rolls={told.rolls} />
    {:else}
      <p class="fall {muster[told.event.unit]?.side}">
        {narrator.event(told.event)}
        {#each told.rolls as roll (roll)}
          {const { test } = $derived(roll)}
          <span class="faint">
            <Dice rolls={[roll]} />
            {narrator.roll(test)}, <Terms {test} />
            <RuleLink rule={test.rule} origin={test.origin} brief />
          </span>
        {/each}
      </p>
    {/if}
  {/each}
{/if}

<style>
  .row {
    gap: 0 0.9rem;
    font-size: 0.85rem;
  }
  button:hover {
    color: var(--ink);
  }
  button span {
    display: inline-block;
    margin-left: -0.3rem;
  }
  .open {
    rotate: 90deg;
  }
  .fall {
    margin: 0.2rem 0;
    padding-left: 0.5rem;
    border-left: 2px solid var(--coat);
    font-size: 0.87rem;
  }
  .notable {
    font-weight: 600;
    color: var(--coat);
  }
  @media (pointer: coarse) {
    .row > button {
      min-height: 2.2rem;
    }
  }
</style>
