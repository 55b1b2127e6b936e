<!-- What the ground under the pointer is and does, in the scenario's own figures. -->
<script lang="ts">
  import type { Feature, Scenario } from '../generated';
  import { distance, distanceToLine, encloses, segments, type Point } from '../geometry';
  import Icon from '../ui/Icon.svelte';
  import { local, t } from '../words/language.svelte';
  import { noteOn } from './terrain';

  const { scenario, at }: { scenario: Scenario; at: Point } = $props();

  const isUnder = ({ shape, effects }: Feature) =>
    'area' in shape
      ? encloses(segments(shape.area, true), at)
      : distanceToLine(at, segments(shape.line)) <= Math.max(1, effects.width / 2);

  /** Two roads that cross are one thing to know. */
  const notes = $derived(new Map(scenario.terrain.filter(isUnder).map(noteOn)));
</script>

<ul>
  {#each scenario.objectives.filter((it) => distance(it.at, at) <= it.radius) as objective (objective)}
    <li>
      <Icon name="flag" /> <b>{local(objective.name)}</b> · {t('table-points', {
        points: objective.points,
      })}
    </li>
  {/each}
  {#each notes as [name, rest] (name)}<li><b>{name}</b>{rest}</li>{/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: auto 0.6rem 0.6rem;
    display: grid;
    gap: 2px;
    justify-items: start;
    pointer-events: none;
  }
  li {
    padding: 0.15rem 0.6rem;
    border-radius: 3px;
    font-size: 0.88rem;
    color: var(--paper);
    background: rgb(34 28 21 / 0.85);
  }
  li::first-letter {
    text-transform: uppercase;
  }
  @media (width < 600px) {
    ul {
      inset: auto 0.2rem 0.2rem;
    }
    li {
      padding: 0 0.4rem;
      font-size: 0.78rem;
    }
  }
</style>
