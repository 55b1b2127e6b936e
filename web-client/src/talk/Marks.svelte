<!-- Over the table: the pings and arrows that have been made, and the one that is being aimed. -->
<script lang="ts">
  import type { Sitter } from '../battle/sitter.svelte';
  import type { Mark } from '../generated';
  import { clamp, distance, type Point } from '../geometry';
  import { centre } from '../table/scene';
  import type { Table } from '../table/table.svelte';
  import { local, t } from '../words/language.svelte';
  import { wordsOf } from './channels';
  import Pin from './Pin.svelte';

  const { session, table }: { session: Sitter; table: Table } = $props();
  const { talk } = $derived(session);
  const { camera, aim } = $derived(table);
  /** Pixels. A mark that is out of sight stays at the edge that it lies beyond. */
  const EDGE = 22;
  const { newest } = $derived(talk);

  function onScreen(point: Point): Point {
    const [[x, y], [width, height]] = [camera.toScreen(point), camera.screen];
    return [clamp(x, EDGE, width - EDGE), clamp(y, EDGE, height - EDGE)];
  }

  const endsOf = ({ from, to }: Mark) => ({
    at: onScreen(to ?? from),
    tail: to ? onScreen(from) : undefined,
  });

  /** The nearest unit, for those who cannot see the mark. */
  function landmark({ from, to }: Mark) {
    const gap = (piece: Parameters<typeof centre>[0]) => distance(centre(piece), to ?? from);
    const nearest = table.planner.view.units.toSorted((a, b) => gap(a) - gap(b))[0];
    if (!nearest) return { unit: 'none', length: 0 };
    const unit = local(table.scenario.muster[nearest.id]?.name);
    return { unit, length: Math.round(gap(nearest)) };
  }

  $effect(() => {
    const marked = table;
    marked.onmark = ({ at, tail }) => void talk.point(tail ? { from: tail, to: at } : { from: at });
    return () => (marked.onmark = undefined);
  });

  $effect(() => {
    if (!aim) talk.isAttaching = false;
  });
</script>

<svg aria-hidden="true">
  {#each talk.pins as pin (pin)}
    {const { name } = $derived(wordsOf(pin.channel, session))}
    {const heard = $derived(talk.channels.length > 1 ? ` · ${name}` : '')}
    <g class={['pin', session.seated(pin.seat)?.side]}>
      <Pin {...endsOf(pin.mark)} name={session.nameOf(pin.seat) + heard} />
    </g>
  {/each}
  {#if aim}
    <Pin
      aiming
      at={onScreen(aim.at)}
      tail={aim.tail && onScreen(aim.tail)}
      name={wordsOf(talk.channel, session).heard}
    />
  {:else if talk.mark}
    <Pin aiming {...endsOf(talk.mark)} />
  {/if}
</svg>
<p class="unseen" aria-live="polite">
  {#if newest}{t('talk-pointed', {
      name: session.nameOf(newest.seat),
      ...landmark(newest.mark),
    })}{/if}
</p>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
