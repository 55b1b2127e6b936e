<!-- The planned marches. A team-mate's arrow is broken, and a dummy from the hand drops in. -->
<script lang="ts">
  import type { Point } from '../../generated';
  import { colourOf } from '../colours';
  import type { March } from '../forces';
  import { along, course } from './layout';

  const { marches, spots }: { marches: March[]; spots: Point[] } = $props();
  const [SHORT, ASIDE] = [32, 7];

  function arrow(march: March) {
    const to = spots[march.to] ?? [0, 0];
    const from: Point = spots[march.from ?? -1] ?? [to[0] - 62, to[1] - 48];
    const end = 1 - Math.min(0.35, SHORT / Math.hypot(to[0] - from[0], to[1] - from[1]));
    const [tip, before] = [along(from, to, end, ASIDE), along(from, to, end - 0.05, ASIDE)];
    const angle = (Math.atan2(tip[1] - before[1], tip[0] - before[0]) * 180) / Math.PI;
    return { d: course(from, to, SHORT, ASIDE), head: `translate(${tip.join()}) rotate(${angle})` };
  }
</script>

{#each marches as march (`${march.from}-${march.to}`)}
  {const { d, head } = $derived(arrow(march))}
  <g color={colourOf(march.faction)} fill="none" stroke-linejoin="round">
    <path {d} stroke="#fbf5e4" stroke-width={march.isOwn ? 9 : 7} />
    <path
      {d}
      stroke="currentColor"
      stroke-width={march.isOwn ? 6 : 4}
      stroke-dasharray={march.isOwn ? undefined : '7 4'}
    />
    <path d="M10 0L-8 9-4 0-8-9z" transform={head} fill="currentColor" stroke="#fbf5e4" />
  </g>
{/each}
