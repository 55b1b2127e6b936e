<!-- Who won, and why. -->
<script lang="ts">
  import { enemyOf } from '../armies';
  import { pointsOf } from '../battle/score';
  import type { Outcome, Scenario, View } from '../generated';
  import { local, t } from '../words/language.svelte';
  import { leadOf } from './tally';

  type Props = { scenario: Scenario; view: View; outcome: Outcome };
  const { scenario, view, outcome }: Props = $props();
  const { winner, ending } = $derived(outcome);

  const facts = $derived.by(() => {
    const { score, cycle } = view;
    const [first, second] = [winner ?? 'blue', enemyOf(winner ?? 'blue')];
    return {
      cycle,
      book: scenario.rulebook,
      winner: local(scenario.armies[first].name),
      loser: local(scenario.armies[second].name),
      points: pointsOf(score[first]),
      against: pointsOf(score[second]),
      out: score[second].out_of_action,
      strength: score[second].strength,
      lead: leadOf(score, first),
    };
  });
</script>

<p class="verdict {winner}">{t(winner ? 'result-winner' : 'result-no-winner', facts)}</p>
<p class="prose">{t(`result-${winner ? 'won' : 'drawn'}`, { ...facts, ending })}</p>

<style>
  .verdict {
    font: 700 clamp(1.9rem, 5vw, 2.7rem) / 1.05 var(--serif);
    color: var(--coat, var(--ink));
  }
</style>
