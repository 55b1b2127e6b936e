<script lang="ts">
  import { succeeded } from '../dice/throws';
  import type { Roll } from '../generated';
  import RuleLink from '../rules/RuleLink.svelte';
  import { keyOf } from '../words/catalogue';
  import { named, t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { isLot, type Handful } from './chronicle';
  import Dice from './Dice.svelte';
  import Terms from './Terms.svelte';

  /** `led` says what the dice are for, and `titled` whose they are too, on a line above them. */
  type Props = { handful: Handful; narrator: Narrator; led?: boolean; titled?: boolean };
  const { handful, narrator, led = false, titled = false }: Props = $props();
  const { test, rolls } = $derived(handful);

  const verdict = $derived.by(() => {
    const face = (rolls[0]?.faces[0] ?? 0) - 1;
    const [figures, part] = [test.takes?.[face], test.falls_on?.[face]];
    if (figures !== undefined) return t('verdict-takes', { figures });
    if (part) return named('falls-on', part);
    if (typeof test.needs !== 'number') return '';
    const passed = rolls.filter(succeeded).length;
    if (rolls.length === 1) return narrator.verdict(test, passed > 0);
    const tally = keyOf('log-passed', test.purpose ?? test.rule);
    return t(words().has(tally) ? tally : 'log-passed', { passed, rolls: rolls.length });
  });

  /** The totals of more rolls than this are too many to list. */
  const FEW = 8;
  const totals = $derived(rolls.length > FEW ? [] : rolls.map(({ total }) => total));

  function whose({ man, foe }: Roll) {
    if (typeof man !== 'number' || typeof foe !== 'number') return;
    return t('log-against', {
      man: narrator.man({ unit: test.unit, man }),
      foe: narrator.man({ unit: test.target ?? -1, man: foe }),
    });
  }

  const title = $derived.by(() => {
    const men = rolls.length === 1 && rolls[0] && whose(rolls[0]);
    const roll = narrator.roll(test);
    return t('log-roll', { unit: men || narrator.unitOfSide(test.unit), roll });
  });
</script>

<div class={narrator.scenario.muster[test.unit]?.side}>
  <p>
    {#if titled}
      {title}<br />
    {:else if isLot(test) || test.rule === 'melee.combat'}
      {narrator.unit(test.unit)}
    {:else if led}
      {narrator.roll(test)}
    {/if}
    <Dice {rolls} title={(roll) => whose(roll) ?? named('throw', test.throw)} />
    <Terms {test} {totals} />{#if verdict}: <b>{verdict}</b>{/if}
  </p>
  <RuleLink rule={test.rule} origin={test.origin} brief />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    padding-left: 0.6rem;
    font-size: 0.85rem;
    color: var(--faint);
  }
  p {
    padding-top: 2px;
  }
  b {
    white-space: nowrap;
    color: var(--ink);
  }
</style>
