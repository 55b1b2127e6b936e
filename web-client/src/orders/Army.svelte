<script lang="ts">
  import { enemyOf } from '../armies';
  import { armOf } from '../table/scene';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Mandate from './Mandate.svelte';
  import { commandsOf } from './roster';

  const { table, narrator }: { table: Table; narrator: Narrator } = $props();
  const { planner, scenario, side, view } = $derived(table);
  const enemies = $derived(view.units.filter((unit) => unit.side !== side));
  /** While a cycle plays, the list keeps time with the table. */
  const sightings = $derived(table.playback.timeline ? table.scene.pieces : view.units);

  const SYMBOLS = {
    foot: 'M1 1h14v9H1zl14 9M1 10l14-9',
    pikes: 'M1 1h14v9H1zM5 3v5M8 3v5M11 3v5',
    bows: 'M1 1h14v9H1zM4 8q4-9 8 0z',
    wagon: 'M1 1h14v6H1zM4.5 7a1.7 1.7 0 10.1 0M11.5 7a1.7 1.7 0 10.1 0',
    horse: 'M1 1h14v9H1zM1 10l14-9',
    guns: 'M8 0v11M4.5 3v6M11.5 3v6M4.5 6h7',
    general: 'M8 0l1.4 4h4.2l-3.4 2.5 1.3 4L8 8l-3.5 2.5 1.3-4L2.4 4h4.2z',
    dummy: 'M8 1a4.5 4.5 0 100 9 4.5 4.5 0 000-9',
  };

  const stands = (id: number) => table.scene.pieces.some((piece) => piece.id === id);
  const leads = (id: number) => !!planner.own(id) && stands(id);

  /** A team-mate is named beside a general of his, or a unit that he has without its general. */
  function mateWith(id: number) {
    const { session } = planner;
    const [holder, { general, commission }] = [session?.holderOf(id), { ...scenario.muster[id] }];
    if (!session || holder === undefined || session.team.allies.length === 0) return;
    const isWithGeneral =
      !commission && typeof general === 'number' && session.holderOf(general) === holder;
    if (!planner.own(id) && !isWithGeneral) return session.nameOf(holder);
  }

  const afield = $derived(
    planner.commanded
      .filter((it) => it.side === side && !it.dummy && stands(it.id))
      .map(({ id }) => id),
  );

  function pick(event: MouseEvent, id: number) {
    const aim = planner.tool?.aim;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey || table.instrument === 'several';
    if (aim?.at === 'unit' && aim.targets.includes(id)) planner.aimAt(id);
    else if (adds && planner.own(id)) planner.toggle(id);
    else if (!planner.confront(id)) select(event, [id]);
  }

  function select({ detail: clicks }: MouseEvent, ids: number[]) {
    table.pick(ids);
    table.panelWanted = clicks === 0;
  }
</script>

{#snippet entry(id: number)}
  {const { figures = 0, commission } = $derived({ ...scenario.muster[id] })}
  {const unit = $derived(view.own.find((it) => it.id === id))}
  {const seen = $derived(sightings.find((it) => it.id === id))}
  {const status = $derived(seen?.statuses.at(-1))}
  <button
    class={[
      'unit',
      unit?.place,
      {
        general: commission,
        allied: unit && !planner.own(id),
        absent: !stands(id),
        lit: table.lit.includes(id),
      },
    ]}
    data-coach="unit-{id}"
    aria-pressed={planner.selection.includes(id)}
    {@attach (button) => {
      if (planner.selection[0] === id) button.scrollIntoView({ block: 'nearest' });
    }}
    onclick={(event) => pick(event, id)}
    onpointerenter={() => (table.lit = [id])}
    onpointerleave={() => (table.lit = [])}
  >
    <svg viewBox="0 0 16 11" aria-hidden="true">
      <path d={SYMBOLS[armOf(scenario.muster[id], (seen ?? unit)?.kind)]} />
    </svg>
    <span class="name">
      {narrator.unit(id)}
      {#if unit?.marker}
        {const words = $derived(t('unit-unseen', { marker: unit.marker }))}
        <i aria-hidden="true" title={words}>{unit.marker}</i>
        <span class="unseen">{words}</span>{/if}
      {#if unit?.command}<small class="faint"><Mandate general={unit} /></small>{/if}
      {#if mateWith(id)}<small class="mate">{mateWith(id)}</small>{/if}
      {#if status}<small class="alarm">{named('status', status)}</small>{/if}
      {#if unit && unit.place !== 'table' && !stands(id)}<small class="place">
          {named('place', unit.place)}
        </small>{/if}
    </span>
    {#if planner.objectionTo(id)}
      <span class="alarm" role="img" title={t('army-objection')}><Icon name="warning" /></span>
    {:else if unit && planner.stepsOf(unit).length > 0}
      <span class="ordered" role="img" title={t('army-ordered')}><Icon name="arrow" /></span>
    {/if}
    {#if !commission && figures > 0 && unit?.place !== 'lost'}
      {const left = $derived((seen ?? unit)?.figures ?? 0)}
      <small
        class={{ alarm: left < figures }}
        title={t('unit-figures', { figures: left, of: figures })}
      >
        <span aria-hidden="true">{left}</span>
        <span class="unseen">{t('unit-figures', { figures: left, of: figures })}</span>
      </small>
    {/if}
  </button>
{/snippet}

<nav aria-label={t('army')}>
  <div class="head">
    <h2 class={side}>{narrator.army(side)}</h2>
    {#if planner.canOrder && afield.length > 1}
      <button
        class="all"
        aria-label={t('army-select-whole')}
        onclick={(event) => select(event, afield)}
      >
        {t('army-all')}
      </button>
    {/if}
  </div>
  {#each commandsOf(scenario.muster, side) as { general, units, whole } (general)}
    <ul class={[side, scenario.muster[general ?? -1]?.commission?.rank]}>
      {#if general !== undefined}
        <li>
          {@render entry(general)}
          {#if whole.filter(leads).length > 1}
            <button
              class="all"
              aria-label={t('army-select-command', { general: narrator.unit(general) })}
              onclick={(event) => select(event, whole.filter(leads))}
            >
              {t('army-all')}
            </button>
          {/if}
        </li>
      {/if}
      {#each units as id (id)}<li>{@render entry(id)}</li>{/each}
    </ul>
  {/each}
  <details class={enemyOf(side)}>
    <summary class="caption">{t('army-enemy', { units: enemies.length })}</summary>
    <ul>
      {#each enemies as { id } (id)}<li>{@render entry(id)}</li>{/each}
    </ul>
    <p class="faint">
      {t('army-markers', { markers: view.markers.filter((it) => it.side !== side).length })}
    </p>
  </details>
</nav>

<style>
  nav {
    padding: 0.7rem 0.4rem;
    font-size: 0.92rem;
  }
  h2,
  summary,
  p {
    padding: 0 0.4rem 0.3rem;
  }
  h2 {
    font-size: 1.3rem;
    color: var(--coat);
  }
  nav > ul,
  details {
    padding: 0.3rem 0;
    border-top: 1px solid var(--rule);
  }
  nav > .division {
    border-top: 3px double #b5a47c;
  }
  li {
    display: flex;
  }
  .unit {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.4rem;
    align-items: center;
    min-width: 0;
    padding: 0.2rem 0.4rem;
    border-radius: 3px;
    line-height: 1.2;
  }
  .lit,
  .all:hover {
    background: var(--cream);
  }
  .unit[aria-pressed='true'] {
    background: #f5d88d;
  }
  .general {
    font-weight: 600;
  }
  .allied {
    color: var(--faint);
  }
  .mate {
    font-style: italic;
    overflow-wrap: anywhere;
  }
  .absent {
    color: var(--faint);
    --coat: #a3946f;
  }
  .lost svg {
    opacity: 0.4;
  }
  .name {
    flex: 1;
  }
  .name small {
    display: block;
    font-weight: 400;
  }
  .name .place {
    display: inline;
    font-size: 0.78rem;
  }
  .head {
    display: flex;
    justify-content: space-between;
  }
  i {
    padding: 0 0.3em;
    border: 1px solid #7b5226;
    border-radius: 1em;
    font: 700 0.75rem var(--serif);
    background: #e8c68f;
  }
  .ordered {
    color: var(--coat);
    font-size: 0.75rem;
  }
  .all {
    padding: 0 0.4rem;
    font-size: 0.8rem;
    color: var(--faint);
    text-decoration: underline dotted;
  }
  svg {
    flex: none;
    width: 16px;
    fill: none;
    stroke: var(--coat);
    stroke-width: 1.1;
  }
  .general svg {
    fill: var(--coat);
    stroke: none;
  }
  @media (pointer: coarse) {
    .unit {
      min-height: 2.4rem;
    }
  }
</style>
