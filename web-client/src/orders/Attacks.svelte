<!-- What the selection can do to an enemy, with the odds. Once he is clicked, it gives the order too. -->
<script lang="ts">
  import type { Choice } from '../generated';
  import { clamp, distance, type Point } from '../geometry';
  import { centre } from '../table/scene';
  import type { Table } from '../table/table.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Chances from './Chances.svelte';
  import { variantOf } from './steps';

  const { table, narrator, target }: { table: Table; narrator: Narrator; target: number } =
    $props();
  const { planner, camera } = $derived(table);
  const { quarry, units } = $derived(planner);
  let [width, height] = $state([0, 0]);
  /** The choice that was last pointed at. */
  let weighed = $state.raw<Choice>();

  const piece = $derived(table.scene.pieces.find(({ id }) => id === target));
  const [x, y] = $derived(piece ? camera.toScreen(centre(piece)) : [0, 0]);
  const own = $derived(camera.toScreen(units[0]?.pose.at ?? [0, 0]));
  const clear = $derived(16 + ((piece?.size.width ?? 0) * camera.scale) / 2);

  /** Beside, above or below him: wherever it hides neither him nor, if it can be helped, the attacker. */
  const [left, top] = $derived.by((): Point => {
    const [right, low] = [camera.screen[0] - width - 4, camera.screen[1] - height - 4];
    const onScreen = ([left, top]: Point): Point => [
      clamp(left, 4, Math.max(4, right)),
      clamp(top, 4, Math.max(4, low)),
    ];
    const hides = ([left, top]: Point, [x, y]: Point) =>
      Number(x > left - 12 && x < left + width + 12 && y > top - 12 && y < top + height + 12);
    const harm = (place: Point) => 2 * hides(place, [x, y]) + hides(place, own);
    const places: Point[] = [
      [x + clear, y - 60],
      [x - clear - width, y - 60],
      [x - width / 2, Math.max(y, own[1]) + clear],
      [x - width / 2, Math.min(y, own[1]) - clear - height],
    ];
    return places.map(onScreen).reduce((best, it) => (harm(it) < harm(best) ? it : best));
  });

  const orders = (choice: Choice) =>
    planner.clerk.adding(choice, target, quarry?.course ?? 'extend');
  const allowed = $derived(planner.attacksOn(target));
  const given = $derived(
    units
      .flatMap((unit) => planner.drafted(unit) ?? [])
      .find((step) => 'target' in step && step.target === target),
  );
  const isGiven = ({ action }: Choice) => !!given && variantOf(given) === variantOf(action);

  /** Of a body, the odds are those of its nearest unit that can make such an attack. */
  function attacker({ action }: Choice) {
    const gap = (at: Point) => distance(at, piece?.pose.at ?? at);
    return units
      .filter(({ id }) => planner.optionsOf(id)?.choices.some((it) => it.action.do === action.do))
      .sort((a, b) => gap(a.pose.at) - gap(b.pose.at))[0]?.id;
  }

  /** Each kind of attack, with the variant whose odds are shown. */
  const kinds = $derived(
    [...new Set(planner.attacks.map(({ action }) => action.do))].flatMap((kind) => {
      const variants = planner.attacks.filter(({ action }) => action.do === kind);
      const shown =
        variants.find((it) => it === weighed) ??
        variants.find(isGiven) ??
        variants.find((it) => allowed.includes(it)) ??
        variants[0];
      const unit = shown && attacker(shown);
      return shown && unit !== undefined ? { kind, variants, shown, unit } : [];
    }),
  );

  function weigh(choice: Choice) {
    [weighed, planner.draft.sketch] = [choice, orders(choice)];
  }

  function give(choice: Choice) {
    planner.write(orders(choice));
    planner.putDown();
  }

  /** The keyboard goes on from the card, and afterwards from where it was. */
  function takeFocus(card: HTMLElement) {
    if (!quarry) return;
    const before = document.activeElement;
    card.focus({ preventScroll: true });
    return () => before instanceof HTMLElement && before.focus({ preventScroll: true });
  }
</script>

{#if kinds.length > 0 && piece && (quarry ?? piece.kind !== 'general')}
  <div
    class={['card stack', { passing: !quarry }]}
    role="group"
    tabindex="-1"
    aria-label={narrator.unit(target)}
    style:left="{left}px"
    style:top="{top}px"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    {@attach takeFocus}
  >
    <h3 class={piece.side}>{narrator.unit(target)}</h3>
    {#each kinds as { kind, variants, shown, unit } (kind)}
      <section class="stack">
        <div class="row">
          {#each quarry ? variants : [] as choice (variantOf(choice.action))}
            {const can = $derived(allowed.includes(choice))}
            <button
              class={['button', { shown: choice === shown && variants.length > 1 }]}
              data-coach={variantOf(choice.action)}
              aria-pressed={isGiven(choice)}
              aria-disabled={!can}
              onpointerenter={() => weigh(choice)}
              onfocus={() => weigh(choice)}
              onclick={() => (can ? give(choice) : weigh(choice))}
            >
              {narrator.choice(choice.action)}
            </button>
          {:else}
            <span class="caption">{narrator.choice(shown.action)}</span>
          {/each}
          {#if units.length > 1}<span class="faint">{narrator.unit(unit)}</span>{/if}
        </div>
        <Chances {planner} {narrator} {unit} {target} orders={orders(shown)} />
      </section>
    {/each}
    {#if quarry}
      <span class="tools">
        <Tool icon="lens" label={t('odds-inspect')} onclick={() => planner.select([target])} />
        <Tool icon="close" label={t('close')} onclick={() => planner.putDown()} />
      </span>
    {/if}
  </div>
{/if}

<style>
  .card {
    position: absolute;
    z-index: 1;
    gap: 0.45rem;
    width: min(21rem, 100% - 8px);
    max-height: calc(100% - 8px);
    padding: 0.6rem 0.7rem;
    overflow-y: auto;
    outline: none;
    box-shadow: var(--lift);
    touch-action: pan-y;
  }
  .passing {
    pointer-events: none;
  }
  .passing :global(button) {
    display: none;
  }
  h3 {
    padding-right: 4.5rem;
    color: var(--coat);
  }
  section {
    gap: 0.3rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
  }
  .row {
    gap: 0.3rem;
    font-size: 0.92rem;
  }
  .shown {
    border-color: var(--ink);
    font-weight: 600;
  }
  .tools {
    position: absolute;
    top: 0.1rem;
    right: 0.2rem;
    display: flex;
  }
</style>
