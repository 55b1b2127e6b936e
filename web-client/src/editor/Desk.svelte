<!-- The editor's screen: panels on the left, the map, and the selection and the faults on the right. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Remark, Side } from '../generated';
  import { keepFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import { t, useBook } from '../words/language.svelte';
  import Board from './board/Board.svelte';
  import Instruments from './board/Instruments.svelte';
  import { shareEditor, type Editor } from './editor.svelte';
  import Header from './Header.svelte';
  import Armies from './panels/Armies.svelte';
  import Battle from './panels/Battle.svelte';
  import Inspector from './panels/Inspector.svelte';
  import Remarks from './panels/Remarks.svelte';
  import Rules from './panels/Rules.svelte';
  import Terrain from './panels/Terrain.svelte';
  import Test from './panels/Test.svelte';
  import { Trial } from './trial.svelte';
  import { nameOfSelection } from './wording';
  import { works } from './works';

  const PANELS = ['terrain', 'armies', 'battle', 'rules', 'test'] as const;

  const props: { editor: Editor } = $props();
  const editor = shareEditor(untrack(() => props.editor));
  const { folio } = editor;
  const book = editor.draft.rulebook;
  let trial = $state.raw(new Trial());
  let panel = $state<(typeof PANELS)[number]>('terrain');
  let side = $state<Side>('blue');
  /** Where there is room for one column only, it has the selection and the faults, or a panel. */
  let showsDetails = $state(false);
  let header: Header;

  useBook(() => book);
  onDestroy(() => {
    trial.stop();
    folio.putAway();
  });
  void folio.refresh();
  $effect(() => editor.check.pose(editor.draft));

  function onseek({ defect, path: [key] }: Remark) {
    showsDetails = false;
    const whose = 'side' in defect ? defect.side : key;
    if (whose === 'blue' || whose === 'red') [side, panel] = [whose, 'armies'];
    else panel = key === 'units' ? 'armies' : key === 'rules' || key === 'terrain' ? key : 'battle';
  }

  function onstorage({ key }: StorageEvent) {
    if (!key?.endsWith(folio.work.id)) return;
    const theirs = works.find(folio.work.id);
    // Once another tab has deleted it, this one must not go on calling it saved.
    if (theirs) folio.follow(theirs);
    else location.replace('#/editor');
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, code, shiftKey, ctrlKey, metaKey, target } = event;
    if (document.querySelector('dialog[open]')) return;
    if (key === 'Escape') return editor.tool ? editor.take(undefined) : editor.select([]);
    if (!ctrlKey && !metaKey) return;
    // The letter as it is typed, or on a Russian keyboard the one in its place.
    const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace('Key', '').toLowerCase();
    const isTyping =
      target instanceof Element && target.matches('textarea, [type=text], [type=number]');
    if (letter === 's') void header.keep();
    else if (isTyping) return;
    else if (letter === 'y' || (letter === 'z' && shiftKey)) folio.redo();
    else if (letter === 'z') editor.undo();
    else if (letter === 'd') void editor.duplicate();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window
  {onkeydown}
  {onstorage}
  onpagehide={() => folio.putAway()}
  ononline={() => editor.check.pose(editor.draft)}
  onbeforeunload={(event) => folio.isAtRisk && !folio.isSaved && event.preventDefault()}
/>

<div class="desk" onfocusout={() => folio.endGesture()}>
  <Header bind:this={header} />
  <main>
    <div class="map"><Board /></div>
    <Instruments />
  </main>
  <div class={['panels', { showsDetails }]}>
    <nav aria-label={t('editor-panels')}>
      {#each PANELS as each (each)}
        <button
          aria-current={panel === each}
          onclick={() => ([panel, showsDetails] = [each, false])}
        >
          {t(`editor-panel-${each}`)}
        </button>
      {/each}
    </nav>
    {#key panel}
      <section
        class="stack"
        aria-label={t(`editor-panel-${panel}`)}
        tabindex="-1"
        {@attach keepFocus}
      >
        {#if panel === 'terrain'}<Terrain />
        {:else if panel === 'armies'}<Armies bind:side />
        {:else if panel === 'battle'}<Battle />
        {:else if panel === 'rules'}<Rules />
        {:else}<Test bind:trial />{/if}
      </section>
    {/key}
    <button
      class="strip"
      aria-expanded={showsDetails}
      onclick={() => (showsDetails = !showsDetails)}
    >
      <b>{nameOfSelection(editor.draft, editor.selection)}</b>
      <span class={{ alarm: editor.remarks.length > 0 }}>
        {t('editor-faults', { count: editor.remarks.length })}
      </span>
      <Icon name={showsDetails ? 'lower' : 'raise'} />
    </button>
    <aside aria-label={t('editor-details')} tabindex="-1" {@attach keepFocus}>
      {#each editor.selection.slice(0, 1) as part (part.join())}
        <div class="selected"><Inspector {part} /></div>
      {/each}
      <div class="remarks"><Remarks {onseek} /></div>
    </aside>
  </div>
</div>

<style>
  .desk {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header header header' auto
      'tabs map aside' auto
      'panel map aside' minmax(0, 1fr) / 22rem minmax(0, 1fr) 19.5rem;
  }
  main {
    grid-area: map;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .map {
    position: relative;
    background: var(--desk);
  }
  .panels {
    display: contents;
  }
  nav {
    grid-area: tabs;
    display: flex;
    border-bottom: 1px solid var(--rule);
    background: var(--shade);
  }
  nav button {
    flex: auto;
    padding: 0.6rem 0.2rem 0.45rem;
    border-bottom: 3px solid transparent;
    font-weight: 600;
    text-align: center;
    outline-offset: -2px;
  }
  nav button[aria-current='true'] {
    border-color: var(--gold);
    background: var(--paper);
  }
  section,
  .selected,
  .remarks {
    position: relative;
    padding: 0.8rem;
    overflow-y: auto;
  }
  section {
    grid-area: panel;
    gap: 0.6rem;
  }
  section > :global(h2.caption) {
    margin: 0.4rem 0 -0.3rem;
  }
  aside {
    grid-area: aside;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .selected + .remarks {
    flex: none;
    max-height: 35%;
    border-top: 3px double #b5a47c;
  }
  .strip {
    display: none;
    gap: 0.6rem;
    align-items: center;
    min-height: 2.6rem;
    padding: 0 0.8rem;
    border-block: 1px solid var(--rule);
    white-space: nowrap;
    background: var(--cream);
    outline-offset: -2px;
  }
  .strip b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* One column of panels, beside the map or under it. */
  @media (width < 1150px) {
    .desk {
      grid-template: 'header header' auto 'map panels' minmax(0, 1fr) / minmax(0, 1fr) 22rem;
    }
    .panels {
      grid-area: panels;
      display: flex;
      flex-direction: column;
    }
    .strip {
      display: flex;
    }
    section,
    aside {
      flex: 1;
    }
    aside {
      display: block;
      overflow-y: auto;
    }
    .selected + .remarks {
      max-height: none;
    }
    .showsDetails :is(nav, section),
    .panels:not(.showsDetails) aside {
      display: none;
    }
  }
  @media (width < 700px) {
    .desk {
      grid-template: 'header' auto 'map' 46dvh 'panels' minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
