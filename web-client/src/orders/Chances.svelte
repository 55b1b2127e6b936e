<!-- One unit's odds against an enemy under these orders, in words and numbers. -->
<script lang="ts">
  import type { Odds, Order, Test } from '../generated';
  import Terms from '../log/Terms.svelte';
  import RuleLink from '../rules/RuleLink.svelte';
  import { named, t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { Enquiry } from './enquiry.svelte';
  import Objection from './Objection.svelte';
  import type { Planner } from './planner.svelte';
  import { consult, type QueryOf } from './staff';
  import { bySide } from './steps';

  type Props = {
    planner: Planner;
    narrator: Narrator;
    unit: number;
    target: number;
    orders: Order[];
  };
  const { planner, narrator, unit, target, orders }: Props = $props();

  const enquiry = new Enquiry((query: QueryOf<'odds'>) => consult(planner.staff.ask, query));
  $effect(() => {
    const own = bySide(orders, planner.view.own)[planner.own(unit)?.side ?? 'blue'];
    enquiry.pose({ ask: 'odds', unit, target, orders: own });
  });
  const isApt = $derived(enquiry.answered?.unit === unit && enquiry.answered.target === target);
  const prospect = $derived(isApt ? enquiry.answer?.prospect : undefined);

  const percent = (part: number) =>
    words().number(part, { style: 'percent', maximumFractionDigits: 0 });
  const figures = (hundredths: number) =>
    words().number(hundredths / 100, { maximumFractionDigits: hundredths < 10 ? 2 : 1 });
  const isHit = ({ test }: Odds) => test.rule === 'fire.hit' || test.purpose === 'hit';

  /** What the dice themselves must show, once all that is added has been taken off. */
  function bare({ needs, courage, modifiers }: Test) {
    const added = modifiers.reduce((sum, [, value]) => sum + value, courage ?? 0);
    return Math.max(1, (needs ?? 0) - added);
  }

  function volley(rolls: Odds[], hundredths: number) {
    const [hit, expected] = [rolls.find(isHit), figures(hundredths)];
    if (!hit) return t('odds-expected', { expected });
    return t('odds-volley', { dice: hit.rolls, needs: bare(hit.test), expected });
  }
</script>

{#snippet terms(test: Test, lead: string)}
  <p class="faint">
    {lead} · {named('throw', test.throw)}
    <Terms {test} />
    <RuleLink rule={test.rule} />
  </p>
{/snippet}

{#snippet roll({ test, chances_in_36 }: Odds)}
  {const chance = $derived(percent(chances_in_36 / 36))}
  {@render terms(
    test,
    test.rule === 'charge.extra'
      ? t('odds-reaches', { needs: bare(test), chance })
      : typeof test.needs === 'number' || test.takes
        ? `${narrator.roll(test)}: ${chance}`
        : narrator.roll(test),
  )}
{/snippet}

{#snippet contest(title: string, ours: Test, theirs: Test, shares: [number, number, number])}
  {const [wins, even, loses] = $derived(shares)}
  <p><b>{t(title, { wins: percent(wins), even: percent(even), loses: percent(loses) })}</b></p>
  <span class="scales" aria-hidden="true">
    <span class={narrator.scenario.muster[unit]?.side} style:flex={wins}></span>
    <i style:flex={even}></i>
    <span class={narrator.scenario.muster[target]?.side} style:flex={loses}></span>
  </span>
  {@render terms(ours, narrator.unitOfSide(ours.unit))}
  {@render terms(theirs, narrator.unitOfSide(theirs.unit))}
{/snippet}

<div class="stack" aria-live="polite" aria-busy={!prospect}>
  {#if prospect?.bar}
    <Objection bar={prospect.bar} {narrator} />
  {:else if prospect?.chances.length === 0}
    <p class="faint">{t('odds-none')}</p>
  {:else if prospect}
    {#if prospect.later > 0}
      <p class="faint">{t('odds-later', { cycle: planner.view.cycle + prospect.later })}</p>
    {/if}
    {#each prospect.chances as chance, index (index)}
      <div>
        {#if chance.of === 'contact'}
          <p><b>{t('odds-contact', { chance: percent(chance.percent / 100) })}</b></p>
          {#each chance.rolls as odds, index (index)}{@render roll(odds)}{/each}
        {:else if chance.of === 'volley'}
          {const fire = $derived(volley(chance.rolls, chance.hundredths))}
          <p><b>{chance.unit === unit ? fire : t('odds-his-fire', { fire })}</b></p>
          {#each chance.rolls as odds, index (index)}{@render roll(odds)}{/each}
        {:else if chance.of === 'blows'}
          {const { test, rolls, chances_in_36 } = $derived(chance.odds)}
          <p>
            <b>
              {t(test.unit === unit ? 'odds-blows' : 'odds-his-blows', {
                blow: narrator.roll(test),
                rolls,
                chance: percent(chances_in_36 / 36),
              })}
            </b>
          </p>
          {@render terms(test, narrator.unitOfSide(test.unit))}
        {:else if chance.of === 'melee'}
          {const { routs, beats, even, beaten, routed } = $derived(chance.in_1296)}
          {@render contest('odds-melee', chance.ours, chance.theirs, [
            (routs + beats) / 1296,
            even / 1296,
            (beaten + routed) / 1296,
          ])}
          <p class="faint">
            {t('odds-rout', { routs: percent(routs / 1296), routed: percent(routed / 1296) })}
          </p>
        {:else}
          {const { won, tied, lost } = $derived(chance.in_36)}
          {@render contest('odds-duel', chance.ours, chance.theirs, [
            won / 36,
            tied / 36,
            lost / 36,
          ])}
        {/if}
      </div>
    {/each}
  {/if}
</div>

<style>
  .stack {
    gap: 0.35rem;
    font-size: 0.92rem;
  }
  .faint {
    font-size: 0.82rem;
    line-height: 1.25;
  }
  p::first-letter {
    text-transform: uppercase;
  }
  .scales {
    display: flex;
    gap: 1px;
    height: 5px;
    margin: 0.1rem 0 0.2rem;
    overflow: hidden;
    border-radius: 3px;
  }
  .scales span {
    background: var(--coat);
  }
  i {
    background: var(--rule);
  }
</style>
