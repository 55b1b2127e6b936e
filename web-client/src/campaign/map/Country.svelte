<!-- The printed sheet: scenery, roads, a compass and a border. -->
<script lang="ts">
  import type { Campaign } from '../../generated';
  import { course, type Layout } from './layout';
  import { sceneryOf } from './scenery';

  const { campaign, layout }: { campaign: Campaign; layout: Layout } = $props();
  const id = $props.id();
  const [width, height] = $derived(layout.size);
  const roads = $derived(
    campaign.roads
      .map(({ ends }) => ends.map((it) => layout.spots[it]))
      .map(([from, to]) => (from && to ? course(from, to) : ''))
      .join(''),
  );
</script>

<defs>
  <g id="{id}tree" stroke="#4b5a2e" stroke-width=".8">
    <ellipse cx="3" cy="6" rx="5" ry="1.6" fill="#6e523033" stroke="none" />
    <path d="M0 2v4" stroke="#6e5230" stroke-width="1.2" />
    <path d="M-4 2a3 3 0 01-1-5 4 4 0 017-3 3.4 3.4 0 013 4 3 3 0 01-2 4z" fill="#a3b274" />
    <path d="M1 0q2 0 2-2" fill="none" />
  </g>
  <g id="{id}hill" stroke="#8a6a40" stroke-linecap="round">
    <path d="M-22 8Q-12 5-6-5t12 0Q12 5 22 8" fill="#e2cda0" />
    <path d="M2-7L0-2M5-4L2 3M8 0L5 6M12 3l-2 4M16 6l-1 2" stroke-width=".8" />
  </g>
  <path
    id="{id}marsh"
    d="M-8 2H8M-4 5h9M0 2v-6M-3 2l-2-4M3 2l2-4"
    fill="none"
    stroke="#5d8791"
    stroke-width=".9"
  />
  <g id="{id}crops" transform="rotate(-12)" stroke="#a99852" stroke-width=".7">
    <path d="M-14-9h28V9h-28z" fill="#e6dca4" stroke-dasharray="1 2" />
    <path d="M-12-6h24M-12-3h24M-12 0h24M-12 3h24M-12 6h24" />
  </g>
  <pattern id="{id}grid" width="160" height="160" patternUnits="userSpaceOnUse">
    <path d="M0 80h160M80 0v160" stroke="#6e5230" stroke-opacity=".13" />
  </pattern>
</defs>

<rect {width} {height} fill="url(#{id}grid)" />
{#each sceneryOf(campaign, layout) as { kind, at: [x, y] }, index (index)}
  <use href="#{id}{kind}" {x} {y} />
{/each}
<g fill="none" stroke-linejoin="round">
  <path d={roads} stroke="#8a6a40" stroke-width="6" />
  <path d={roads} stroke="#ecd6a0" stroke-width="4" />
</g>
<g transform="translate({width - 38} 44)" stroke="#6e5230" stroke-width=".8">
  <circle r="12" fill="none" />
  <path d="M0-26L4-4 18 0 4 4 0 18-4 4-18 0-4-4z" fill="#fbf5e4" />
  <path d="M0-26L4-4 0 0zM18 0L4 4 0 0zM0 18L-4 4 0 0zM-18 0L-4-4 0 0z" fill="#6e5230" />
</g>
<g fill="none" stroke="#4a3c2b">
  <rect x="5" y="5" width={width - 10} height={height - 10} />
  <rect
    x="7"
    y="7"
    width={width - 14}
    height={height - 14}
    stroke-width="4"
    stroke-dasharray="40"
  />
  <rect x="9" y="9" width={width - 18} height={height - 18} />
</g>
