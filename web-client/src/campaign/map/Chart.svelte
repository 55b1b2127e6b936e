<!-- A campaign's map, in a frame that scrolls. It fills whatever holds it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Campaign, CampaignView, PlaceId } from '../../generated';
  import Tool from '../../ui/Tool.svelte';
  import { t } from '../../words/language.svelte';
  import type { March } from '../forces';
  import { Names } from '../names';
  import Clash from './Clash.svelte';
  import Country from './Country.svelte';
  import { dragToScroll } from './drag';
  import { along, layOut } from './layout';
  import Marches from './Marches.svelte';
  import Town from './Town.svelte';

  type Props = {
    campaign: Campaign;
    view: CampaignView;
    marches?: March[];
    chosen?: PlaceId;
    goals?: PlaceId[];
    /** Where the reader's own units are. */
    own?: PlaceId[];
    onpick?: (place: PlaceId) => void;
  };
  const { campaign, view, marches = [], chosen, goals = [], own = [], onpick }: Props = $props();
  /** The map opens whole if its names can then be read. */
  const [LEAST_LEGIBLE, EASY, MOST_ZOOM, STEP] = [0.66, 0.9, 2, 1.3];
  const id = $props.id();
  let frame = $state<HTMLElement>();
  let [width, height] = $state([0, 0]);
  let wanted = $state<number>();

  const names = $derived(new Names(campaign));
  const points = $derived(campaign.places.map((it) => it.at));
  const needed = $derived(layOut(points, [width, height]).size);
  const whole = $derived(Math.min(width / needed[0], height / needed[1]) || 1);
  const layout = $derived(layOut(points, [Math.floor(width / whole), Math.floor(height / whole)]));
  const zoom = $derived(Math.max(whole, wanted ?? (whole < LEAST_LEGIBLE ? EASY : 0)));
  const [across, down] = $derived(layout.size);
  const clashes = $derived(
    view.battles.flatMap(({ open, site, number }) => {
      const ends = open && 'road' in site ? campaign.roads[site.road]?.ends : undefined;
      const [from, to] = ends?.map((it) => layout.spots[it]) ?? [];
      return from && to ? [{ number, site, at: along(from, to, 0.5) }] : [];
    }),
  );

  async function zoomTo(next: number) {
    if (!frame) return;
    const [x, y] = [(frame.scrollLeft + width / 2) / zoom, (frame.scrollTop + height / 2) / zoom];
    wanted = Math.min(MOST_ZOOM, next);
    await tick();
    frame.scrollTo(x * zoom - width / 2, y * zoom - height / 2);
  }

  const followed = $derived(chosen ?? own[0]);
  $effect(() => {
    const town = width > 0 && frame?.querySelector(`[data-place="${followed}"]`);
    if (!frame || !town) return;
    // Not `scrollIntoView`, which would move the page as well.
    const [inner, outer] = [town.getBoundingClientRect(), frame.getBoundingClientRect()];
    const [x, y] = [inner.left - outer.left, inner.top - outer.top];
    if (x < 0 || y < 0 || x + inner.width > width || y + inner.height > height) {
      frame.scrollBy(x + (inner.width - width) / 2, y + (inner.height - height) / 2);
    }
  });
</script>

<div class="chart" role="group" aria-label={t('atlas-map')}>
  <div
    class="frame"
    bind:this={frame}
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    {@attach dragToScroll}
  >
    {#if width > 0}
      <div class="sheet" style:width="{across}px" style:height="{down}px" style:zoom>
        <svg width={across} height={down} aria-hidden="true">
          <Country {campaign} {layout} />
          {#if view.watched.length > 0 && view.watched.length < points.length}
            <radialGradient id="{id}sight">
              <stop offset=".62" /><stop offset="1" stop-opacity="0" />
            </radialGradient>
            <radialGradient id="{id}blind">
              <stop offset=".62" stop-color="#fff" /><stop
                offset="1"
                stop-color="#fff"
                stop-opacity="0"
              />
            </radialGradient>
            <pattern
              id="{id}mist"
              width="6"
              height="6"
              patternUnits="userSpaceOnUse"
              patternTransform="rotate(45)"
            >
              <path d="M0 0h6v6H0z" fill="#6e5230" opacity=".13" />
              <path d="M3 0v6" stroke="#6e5230" opacity=".28" />
            </pattern>
            <mask id="{id}unseen">
              <rect width={across} height={down} fill="#fff" />
              {#each layout.spots as [cx, cy], place (place)}
                {#if view.watched.includes(place)}<circle
                    {cx}
                    {cy}
                    r="150"
                    fill="url(#{id}sight)"
                  />{/if}
              {/each}
              {#each layout.spots as [cx, cy], place (place)}
                {#if !view.watched.includes(place)}<circle
                    {cx}
                    {cy}
                    r="72"
                    fill="url(#{id}blind)"
                  />{/if}
              {/each}
            </mask>
            <rect width={across} height={down} fill="url(#{id}mist)" mask="url(#{id}unseen)" />
          {/if}
          <Marches {marches} spots={layout.spots} />
        </svg>
        {#each layout.spots as at, place (place)}
          <Town
            {names}
            {view}
            {place}
            {at}
            chosen={place === chosen}
            own={own.includes(place)}
            goal={goals.includes(place)}
            onclick={() => onpick?.(place)}
          />
        {/each}
        {#each clashes as { number, site, at } (number)}
          {const label = $derived(
            t('atlas-battle-title', { number: number + 1, site: names.site(site) }),
          )}
          <span
            class="clash"
            role="img"
            title={label}
            aria-label={label}
            style:left="{at[0]}px"
            style:top="{at[1]}px"
          >
            <Clash />
          </span>
        {/each}
      </div>
    {/if}
  </div>
  {#if whole < 1}
    <div class="tools">
      <Tool icon="plus" label={t('atlas-zoom-in')} onclick={() => zoomTo(zoom * STEP)} />
      <Tool icon="minus" label={t('atlas-zoom-out')} onclick={() => zoomTo(zoom / STEP)} />
      <Tool icon="fit" label={t('atlas-zoom-whole')} onclick={() => zoomTo(whole)} />
    </div>
  {/if}
</div>

<style>
  .chart {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    min-height: 12rem;
    background: #f1e7cd;
  }
  .frame {
    overflow: auto;
    contain: size;
    user-select: none;
  }
  .sheet {
    position: relative;
    overflow: hidden;
    box-shadow: inset 0 0 70px rgb(140 105 50 / 0.28);
  }
  svg {
    display: block;
  }
  .clash {
    position: absolute;
    display: flex;
    translate: -50% -50%;
  }
  .tools {
    display: flex;
    justify-content: end;
    color: var(--cream);
    background: var(--ink);
  }
</style>
