<!-- The screen of a battle: it sets up the table, and hands each part what it needs. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Attention from '../attention/Attention.svelte';
  import { LESSON } from '../lesson/lesson';
  import { api } from '../net/api';
  import Army from '../orders/Army.svelte';
  import { usePlanner } from '../orders/outbox.svelte';
  import { pressKey } from '../table/keyboard';
  import { Table } from '../table/table.svelte';
  import TableView from '../table/TableView.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Later from '../ui/Later.svelte';
  import { local, useBook, withWords, words } from '../words/language.svelte';
  import { Narrator } from '../words/narrator';
  import Announcer from './Announcer.svelte';
  import Banners from './Banners.svelte';
  import Dialogs from './Dialogs.svelte';
  import { follow } from './follow.svelte';
  import Foot from './Foot.svelte';
  import Header from './Header.svelte';
  import Hint from './Hint.svelte';
  import Layout from './Layout.svelte';
  import Panel from './Panel.svelte';
  import { Panes } from './panes.svelte';
  import { part } from './parts';
  import type { Battle, Session } from './session.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const { session, battle }: { session: Session; battle: Battle } = $props();
  const book = $derived(battle.scenario.rulebook);
  useBook(
    () => book,
    (language) => api.battleRules(session.seat.secret, language),
  );
  const planner = usePlanner(
    () => session,
    () => battle,
  );
  const narrator = $derived(new Narrator(words(), battle.scenario));
  const playback = follow(() => battle);
  const table = untrack(() => new Table(battle.scenario, session.seat.side, playback, planner));
  const panes = new Panes();
  const hasCompany = $derived(session.hasCompany);
  const subject = $derived(table.planner.selection[0]);
  /** A phone's table has no room to spare for hints. */
  const isSmall = new MediaQuery('(width < 700px), (height < 500px)');

  // The umpire may add a unit, or change the weather.
  $effect.pre(() => {
    table.scenario = battle.scenario;
  });

  async function skipTo(part: string) {
    panes.show('orders');
    await tick();
    document.getElementById(part)?.focus();
  }
</script>

<svelte:window onkeydown={(event) => pressKey(table, event)} />

{#snippet talk()}
  <Later part={part(import('../talk/Drawer.svelte'))} props={{ session, table, panes }} />
{/snippet}

<Attention {session} title={local(battle.scenario.title)} />
<Layout {panes} {subject} talk={hasCompany ? talk : undefined} unread={session.talk.unread.length}>
  {#snippet head()}
    {const hasLog = $derived(battle.reports.length > 1)}
    <Shortcuts parts={['orders', ...(hasLog ? ['log'] : []), 'commit']} go={skipTo} />
    <Header {session} {battle} view={table.view} {panes} {narrator} />
  {/snippet}
  {#snippet army()}<Army {table} {narrator} />{/snippet}
  {#snippet above()}
    {#if battle.scenario.name === LESSON && battle.isWhole}
      <Later
        part={withWords(import('../lesson/Coach.svelte'), 'lesson')}
        props={{ table, battle, seat: session.seat }}
      />
    {/if}
  {/snippet}
  {#snippet cloth()}
    <TableView {table} {narrator} />
    {#if hasCompany}<Later
        part={part(import('../talk/Marks.svelte'))}
        props={{ session, table }}
      />{/if}
    <Banners {session} {battle} {panes} {narrator}>
      {#if !isSmall.current}<Hint {table} />{/if}
    </Banners>
  {/snippet}
  {#snippet below()}
    <Toolbar {table} />
    <Announcer {battle} {narrator} />
  {/snippet}
  {#snippet orders()}
    {#if isSmall.current}<Hint {table} inPanel />{/if}
    <Panel {session} {battle} {table} {panes} {narrator} />
  {/snippet}
  {#snippet foot()}<Foot {session} {battle} {table} {narrator} />{/snippet}
</Layout>
<Dialogs {session} {table} {narrator} {panes} />
