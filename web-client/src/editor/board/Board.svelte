<!-- The map, drawn by the game's own hand, with the editor's marks over it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Point } from '../../geometry';
  import { Backdrop, freshPen } from '../../map/backdrop';
  import { drawTable } from '../../table/draw';
  import Ground from '../../table/Ground.svelte';
  import { forgetLetters } from '../../table/lettering';
  import { noFling } from '../../ui/touch';
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { Hand } from './hand.svelte';
  import { middleOfView, onKey } from './keys';
  import { drawOverlay } from './overlay';
  import { pictureOf, piecesOf, terrainOf } from './picture';

  const editor = useEditor();
  const { lens } = editor;
  let [width, height] = $state([0, 0]);
  let canvas: HTMLCanvasElement;
  let crossed = $state(false);
  /** Goes up when there is a sharper map or a font to be had. */
  let edition = $state(0);
  /** The draft as it was before the first click of a pair. */
  let beforeClicks: unknown;

  const terrain = $derived(terrainOf(editor));
  const pieces = $derived(piecesOf(editor));
  const picture = $derived(pictureOf(editor, terrain, pieces));
  const hand = new Hand(editor, () => pieces);
  /** The map is engraved again only when this changes. */
  const ground = $derived(
    JSON.stringify([editor.draft.table, terrain.map((it) => [it.effects, it.shape, it.level])]),
  );
  const backdrop = $derived(
    ground ? untrack(() => new Backdrop({ terrain }, () => edition++)) : undefined,
  );

  $effect(() => void (lens.screen = [Math.max(1, width), Math.max(1, height)]));

  $effect(() => {
    const engraved = backdrop;
    return () => engraved?.stop();
  });

  $effect(() => {
    const { eye, tool, corners, canFinish, shown } = editor;
    // The shape in hand casts its shadow already.
    const draft = (canFinish && tool?.make?.(shown, corners)[0]) || shown;
    if (eye) editor.survey.pose({ draft, from: eye });
  });

  $effect(() => {
    const camera = lens.camera.snapped();
    const pen =
      edition >= 0 && Math.min(...camera.screen) > 1 && freshPen(canvas, camera.screen, true);
    if (!pen) return;
    backdrop?.draw(pen, camera);
    drawTable(pen, camera, picture);
    drawOverlay(pen, camera, editor, { crossed, box: hand.box });
  });

  // A tool is taken up in a panel, and used here.
  $effect(() => void (editor.tool && canvas.focus({ preventScroll: true })));

  $effect(() => {
    const reletter = () => (forgetLetters(), edition++);
    document.fonts.addEventListener('loadingdone', reletter);
    return () => document.fonts.removeEventListener('loadingdone', reletter);
  });

  function pixel({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function onpointerdown(event: PointerEvent) {
    crossed = false;
    canvas.setPointerCapture(event.pointerId);
    hand.down(event, pixel(event));
  }

  function onfocus() {
    crossed = canvas.matches(':focus-visible');
    if (crossed) editor.cursor ??= middleOfView(editor);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') hand.abandon();
    if (event.ctrlKey || event.metaKey || event.altKey || !onKey(editor, hand, event)) return;
    crossed = true;
    event.preventDefault();
  }

  function onwheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    lens.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pixel(event));
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role -->
  <canvas
    role="application"
    tabindex="0"
    aria-label={t('editor-map')}
    style:cursor={editor.tool ? 'crosshair' : hand.isOver ? 'pointer' : 'grab'}
    bind:this={canvas}
    {@attach noFling}
    {onpointerdown}
    onpointermove={(event) => hand.move(event, pixel(event))}
    onpointerup={(event) => hand.up(event)}
    onpointercancel={(event) => hand.cancel(event)}
    onpointerleave={() => crossed || (editor.cursor = undefined)}
    onmousedown={({ detail }) => detail === 1 && (beforeClicks = editor.draft)}
    ondblclick={(event) => hand.doubleTap(pixel(event), beforeClicks)}
    oncontextmenu={(event) => event.preventDefault()}
    {onwheel}
    {onfocus}
    onblur={() => (crossed = false)}
    {onkeydown}
  ></canvas>
  {#if editor.cursor && !editor.dragged}
    <Ground scenario={picture.scenario} at={editor.cursor} />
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
    outline-offset: -2px;
  }
</style>
