<!-- The umpire's screen: the table as anyone sees it, and beside it all that he can do. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Attention from '../attention/Attention.svelte';
  import Banner from '../battle/Banner.svelte';
  import Bar from '../battle/Bar.svelte';
  import { follow } from '../battle/follow.svelte';
  import Trouble from '../battle/Trouble.svelte';
  import type { Umpired, Umpiring } from '../battle/umpiring.svelte';
  import Clock from '../clock/Clock.svelte';
  import { add, subtract } from '../geometry';
  import Log from '../log/Log.svelte';
  import { countOf } from '../log/numbers';
  import { api } from '../net/api';
  import { Planner } from '../orders/planner.svelte';
  import { NOBODY } from '../orders/staff';
  import Screen from '../review/Screen.svelte';
  import Viewers from '../review/Viewers.svelte';
  import { Table } from '../table/table.svelte';
  import TableView from '../table/TableView.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Marks from '../talk/Marks.svelte';
  import Talk from '../talk/Talk.svelte';
  import Unread from '../talk/Unread.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import { local, named, t, useBook, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import Act from './Act.svelte';
  import { Bench, PANES } from './bench.svelte';
  import Ghost from './Ghost.svelte';
  import { pressKey, VIEWERS } from './keys';
  import Orders from './Orders.svelte';
  import Players from './Players.svelte';
  import Rulings from './Rulings.svelte';
  import Throws from './Throws.svelte';
  import Units from './Units.svelte';

  const { session, battle }: { session: Umpiring; battle: Umpired } = $props();
  const { scenario } = $derived(battle);
  const book = $derived(scenario.rulebook);
  useBook(
    () => book,
    (language) => api.battleRules(session.seat.secret, language),
  );
  const narrator = $derived(new Narrator(words(), scenario));
  const bench = untrack(() => new Bench(session, () => battle));
  const { pane, told } = $derived(bench);
  const { disputes } = $derived(session.sitting);
  const opening = $derived(battle.opening?.number);
  const count = $derived(countOf(battle.reports));

  /** The drafts are drawn only beside their list, since at deployment they move the units. */
  const planner = $derived.by(() => {
    if (pane !== 'orders') return new Planner(told.view);
    const isOwn = ({ unit }: { unit: number }) => told.view.own.some(({ id }) => id === unit);
    const orders = session.stations.flatMap((it) => it.orders).filter(isOwn);
    const { viewer } = bench;
    return new Planner(told.view, { ...NOBODY, orders, ask: (it) => session.advise(it, viewer) });
  });
  const playback = follow(() => told);
  const table = untrack(() => new Table(scenario, 'blue', playback, () => planner));

  table.onpick = (piece, at) => {
    const isPlacing = bench.held === 'new' || (bench.unit && bench.unit.place !== 'table');
    if (pane === 'units' && isPlacing && !piece) bench.place({ at });
    else if (pane === 'orders') planner.select(piece ? [piece.id] : []);
    else bench.hold(piece?.id);
  };
  table.ongrab = ({ id, pose }, from) => {
    if (!battle.opening || pane === 'orders') return;
    bench.hold(id);
    return (to) => bench.place({ at: add(pose.at, subtract(to, from)) });
  };

  $effect.pre(() => void (table.scenario = scenario));
  $effect(() => {
    const [viewer, steps] = [bench.wanted, count];
    void untrack(() => bench.follow(viewer, steps));
  });
  $effect(() => {
    const [current, picked] = [planner, bench.unit ? [bench.unit.id] : []];
    untrack(() => current.select(picked));
  });
  // A ruling falls on the present table, whatever he was looking back at.
  $effect(() => {
    if (pane === 'units' && bench.held !== undefined) untrack(() => playback.finish());
  });
  $effect(() => {
    if (opening === undefined || session.outage) return;
    untrack(() => {
      if (bench.unit) bench.ghost = undefined;
      void bench.askPowers();
    });
  });
</script>

<svelte:window onkeydown={(event) => pressKey(bench, table, event)} />
<Attention {session} title={local(scenario.title)} />

<Screen
  panes={PANES}
  bind:pane={bench.pane}
  label={t('console')}
  fills={['log', 'talk'].includes(pane)}
>
  {#snippet head()}
    <header>
      <Bar title={local(scenario.title)} campaign={bench.session.sitting.campaign}>
        <b>{t('cycle-of', { cycle: table.view.cycle, cycles: scenario.cycles ?? 0 })}</b>
        {#if scenario.weather !== 'clear'}<span class="weather">
            {named('weather', scenario.weather)}
          </span>{/if}
        <Viewers
          viewers={VIEWERS}
          chosen={bench.wanted}
          busy={bench.wanted !== bench.viewer}
          inWords={(it) => (it === 'blue' || it === 'red' ? narrator.army(it) : t('console-truth'))}
          onchoose={(viewer) => (bench.wanted = viewer)}
        />
        <Clock {session} />
        <LanguageSwitch />
      </Bar>
    </header>
  {/snippet}
  {#snippet cloth()}
    <TableView {table} {narrator} />
    {#if bench.ghost && pane === 'units' && !playback.timeline}
      <Ghost {bench} {table} pose={bench.ghost} />
    {/if}
    <Marks {session} {table} />
    <div class="banners">
      <Trouble {session} {narrator} />
      {#if disputes.length > 0 && pane !== 'players' && battle.opening}
        <Banner asks>
          {t('dispute-waits', { count: disputes.length })}
          <button class="button" onclick={() => (bench.pane = 'players')}>
            {t('dispute-read')}
          </button>
        </Banner>
      {/if}
    </div>
  {/snippet}
  {#snippet below()}<Toolbar {table} />{/snippet}
  {#snippet tab(name)}
    {t(`console-pane-${name}`)}
    {#if name === 'talk'}<Unread count={session.talk.unread.length} />{/if}
  {/snippet}
  {#if pane === 'log'}
    <Log
      battle={told}
      notices={session.notices}
      {table}
      {narrator}
      onrolls={(opening, rolls) => (bench.dice = { opening, rolls })}
    />
  {:else if pane === 'talk'}
    <Talk {session} {table} />
  {:else if pane === 'rulings'}
    <Rulings {bench} />
  {:else}
    {const Pane = $derived({ players: Players, orders: Orders, units: Units }[pane])}
    <Pane {bench} {table} {narrator} />
  {/if}
</Screen>
{#if bench.matter}{#key bench.matter}<Act {bench} {narrator} matter={bench.matter} />{/key}{/if}
{#if bench.dice}<Throws {bench} dice={bench.dice} />{/if}

<style>
  header {
    grid-area: header;
  }
  .weather {
    color: #cdbf9f;
  }
  .banners {
    position: absolute;
    inset: 0.6rem 0.6rem auto;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
  @media (width < 900px) {
    header {
      --wrap: wrap;
    }
    header :global(h1) {
      flex: 1 1 0;
    }
    .weather {
      display: none;
    }
  }
</style>
