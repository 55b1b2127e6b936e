<!-- The units in hand: what they are, what they have been told, and what else they can do. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Sighting } from '../generated';
  import { distance } from '../geometry';
  import RuleLink from '../rules/RuleLink.svelte';
  import type { Table } from '../table/table.svelte';
  import Tool from '../ui/Tool.svelte';
  import { kitInWords } from '../words/kit';
  import { named, t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Choices from './Choices.svelte';
  import Instructions from './Instructions.svelte';
  import Mandate from './Mandate.svelte';
  import Marching from './Marching.svelte';
  import Notables from './Notables.svelte';
  import Outlook from './Outlook.svelte';
  import Steps from './Steps.svelte';
  import { wayInWords } from './ways';

  const { table, narrator, id }: { table: Table; narrator: Narrator; id: number } = $props();
  const heading = $props.id();
  const { planner } = $derived(table);
  const muster = $derived(table.scenario.muster[id]);
  const piece = $derived(table.scene.pieces.find((it) => it.id === id));
  const unit = $derived(planner.friend(id));
  const holder = $derived(planner.own(id) ? undefined : planner.session?.holderOf(id));
  const superior = $derived(muster?.commission ? unit : planner.friend(muster?.general ?? -1));
  const several = $derived(planner.selection.length > 1);
  const ordered = $derived(planner.units.filter((it) => planner.stepsOf(it).length > 0));
  const cycles = $derived(
    1 + Math.max(0, ...ordered.map((it) => planner.forecastOf(it.id)?.later.length ?? 0)),
  );

  /** What the table shows at a glance, for those who cannot see it. */
  const nearest = $derived.by(() => {
    const gap = ({ pose }: Sighting) => distance(pose.at, piece?.pose.at ?? pose.at);
    const enemies = planner.view.units.filter(({ side }) => side !== muster?.side);
    const enemy = enemies.sort((a, b) => gap(a) - gap(b))[0];
    if (!enemy || !piece) return;
    const way = wayInWords(piece.pose, enemy.pose.at);
    return t('unit-nearest', { enemy: narrator.unit(enemy.id), way });
  });

  const facts = $derived.by(() => {
    if (!muster) return [];
    const { kind, commission, calibre, courage, retinue } = muster;
    if (commission) return [named('rank', commission.rank), named('rating', commission.rating)];
    if (kind === 'dummy') return [t('unit-dummy')];
    const { figures, formation, half_lost } = piece ?? unit ?? { ...muster, half_lost: false };
    return [
      named('kind', (piece ?? unit)?.kind ?? kind),
      ...(calibre ? [t('unit-calibre', { calibre })] : []),
      t(retinue ? 'unit-spirit' : 'unit-class', { class: muster.class, courage }),
      t('unit-figures', { figures: figures - Number(!!half_lost) / 2, of: muster.figures }),
      named('formation', formation),
      ...(retinue ? [kitInWords(words(), retinue.kit, retinue.pavise)] : []),
    ];
  });

  function takeFocus(panel: HTMLElement) {
    if (!table.panelWanted) return;
    table.panelWanted = false;
    // On a narrow screen the panel has first to come to the front.
    void tick().then(() => panel.focus({ preventScroll: true }));
  }
</script>

<section
  class="stack {muster?.side}"
  aria-label={t('orders-selection')}
  aria-describedby={heading}
  tabindex="-1"
  {@attach takeFocus}
>
  <header>
    <h2 id={heading} aria-live="polite">
      {several ? t('orders-several', { units: planner.selection.length }) : narrator.unit(id)}
    </h2>
    {#if piece}
      <Tool icon="lens" label={t('table-closer')} onclick={() => table.lookAt(planner.selection)} />
    {/if}
    <Tool icon="close" label={t('orders-deselect')} onclick={() => planner.select([])} />
  </header>
  {#if several}
    <p class="faint">{planner.selection.map((it) => narrator.unit(it)).join(', ')}</p>
  {:else}
    <p class="faint">
      {facts.join(' · ')}
      {#each new Set(piece?.statuses) as status (status)}
        <b class="alarm">· {named('status', status)}&nbsp;</b>
      {/each}
    </p>
    {#if nearest}<p class="unseen">{nearest}</p>{/if}
    {#if muster?.retinue}<Notables {table} {narrator} unit={id} retinue={muster.retinue} />{/if}
    {#if superior?.command}
      <p>
        <span class="faint">{t('unit-under-orders')}</span>
        <Mandate general={superior} />
        <RuleLink rule="command.orders" />
      </p>
    {/if}
    {#if unit?.flanking}<p>{t('unit-flanking', { cycle: unit.flanking.cycle })}</p>{/if}
    {#if piece?.unseen}
      <p class="faint">{t('unit-unseen', { marker: piece.unseen.marker ?? 'none' })}</p>
    {/if}
    {#if muster?.start.how === 'arrives' && unit?.place === 'waiting'}
      <p>{t('unit-arrives', { cycle: muster.start.cycle })}</p>
    {/if}
  {/if}
  {#if planner.session && holder !== undefined}
    <div class="stack order">
      <p><b>{t('unit-held', { name: planner.session.nameOf(holder) })}</b></p>
      {#if unit}<p>
          {planner
            .stepsOf(unit)
            .map((it) => narrator.step(it))
            .join('; ') || t('orders-none')}
        </p>{/if}
      <Outlook {planner} {narrator} unit={id} />
    </div>
  {:else if unit && planner.optionsOf(id)}
    {#if planner.canOrder}
      <Marching {planner} />
      <Choices {planner} {narrator} />
      <Instructions {planner} {unit} />
    {/if}
    <div class="stack order">
      {#if !several}
        <Steps {planner} {narrator} {unit} />
        <Outlook {planner} {narrator} unit={id} />
      {:else if planner.view.cycle > 0}
        <p class="faint" role="status">{t('orders-body', { ordered: ordered.length, cycles })}</p>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    outline: none;
    gap: 0.45rem;
    padding: 0.4rem 0.9rem 0.7rem;
  }
  header {
    display: flex;
    align-items: center;
    margin: 0 -0.5rem -0.45rem 0;
  }
  h2 {
    flex: 1;
    font-size: 1.3rem;
    color: var(--coat);
  }
  p {
    font-size: 0.9rem;
  }
  .order {
    gap: 0.35rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
  }
</style>
