<script lang="ts">
  import { untrack } from 'svelte';
  import Attacks from '../orders/Attacks.svelte';
  import Later from '../ui/Later.svelte';
  import { noFling } from '../ui/touch';
  import { local, t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Captions } from './draw';
  import { Easel } from './easel';
  import Ground from './Ground.svelte';
  import { Pointer } from './pointer';
  import type { Table } from './table.svelte';

  const { table, narrator }: { table: Table; narrator: Narrator } = $props();
  let [width, height] = $state([0, 0]);
  let canvas = $state<HTMLCanvasElement>();

  const foe = $derived(table.planner.quarry?.target ?? table.eyed);
  const easel = $derived(canvas && new Easel(canvas, table.scenario));
  const pointer = $derived(canvas && new Pointer(table, canvas));
  const captions: Captions = $derived({
    unit: (id) => narrator.unit(id),
    man: ({ unit, man }) => {
      const name = table.scenario.muster[unit]?.retinue?.men[man]?.name;
      return name ? local(name) : undefined;
    },
    place: local,
    objective: (index) =>
      t('table-points', { points: table.scenario.objectives[index]?.points ?? 0 }),
    zone: (side) =>
      table.view.viewer === table.side
        ? t(side === table.side ? 'table-own-zone' : 'table-enemy-zone')
        : narrator.army(side),
    entry: (unit, cycle) => t('table-entry', { unit: narrator.unit(unit), cycle }),
    engineGround: t('table-engine-ground'),
    exit: t('table-exit'),
    length: (length) => t('table-length', { length: words().number(length) }),
  });

  $effect(() => {
    const { planner, eye } = table;
    if (!planner.draft.isPreviewed) planner.draft.refreshPreview();
    if (eye) table.survey.pose(eye);
    if (table.showThreats || planner.selection.length > planner.units.length) {
      table.intelligence.pose(planner);
    }
  });

  $effect(() => {
    const screen: [number, number] = [width, height];
    untrack(() => table.resize(screen));
  });

  $effect(() => {
    const open = easel;
    return () => open?.close();
  });

  $effect(() => easel?.show(table.camera, { ...table.picture, captions }));
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <canvas
    aria-label={t('table')}
    bind:this={canvas}
    {@attach noFling}
    onpointerdown={(event) => pointer?.down(event)}
    onpointermove={(event) => pointer?.move(event)}
    onpointerup={(event) => pointer?.up(event)}
    onpointercancel={(event) => pointer?.cancel(event)}
    onpointerleave={(event) => pointer?.leave(event)}
    ondblclick={(event) => pointer?.doubleClick(event)}
    onwheel={(event) => pointer?.wheel(event)}
    oncontextmenu={(event) => event.preventDefault()}
  ></canvas>
  {#if table.pointed && !table.man}<Ground scenario={table.scenario} at={table.pointed} />{/if}
  {#if table.man}<Later
      part={import('./ManCard.svelte')}
      props={{ table, narrator, id: table.man }}
    />{/if}
  {#if foe !== undefined && table.planner.isFoe(foe) && table.planner.canOrder && !table.playback.timeline}
    {#key foe}<Attacks {table} {narrator} target={foe} />{/key}
  {/if}
</div>

<style>
  div,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    touch-action: none;
    user-select: none;
  }
</style>
