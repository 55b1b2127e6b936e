<!-- Whatever is selected. -->
<script lang="ts">
  import { SIDES } from '../../armies';
  import Tool from '../../ui/Tool.svelte';
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { commandOf, renamed } from '../edits';
  import Amount from '../fields/Amount.svelte';
  import Choice from '../fields/Choice.svelte';
  import Fields from '../fields/Fields.svelte';
  import Handle from '../fields/Handle.svelte';
  import Phrase from '../fields/Phrase.svelte';
  import { formOf, type Part } from '../parts';
  import { valueAt } from '../paths';
  import { nameOfSelection, nameOfSide } from '../wording';
  import Corners from './Corners.svelte';
  import Feature from './Feature.svelte';
  import March from './March.svelte';
  import Unit from './Unit.svelte';

  const { part }: { part: Part } = $props();
  const editor = useEditor();
  const { draft, selection, selectedUnits } = $derived(editor);
  const isAlone = $derived(selection.length === 1);
  const command = $derived(isAlone && part[0] === 'units' ? commandOf(draft, part[1]) : []);
</script>

<section class="stack" aria-label={t('editor-selection')}>
  <div class="head">
    <h2>{nameOfSelection(draft, selection)}</h2>
    <Tool icon="close" label={t('editor-deselect')} onclick={() => editor.select([])} />
  </div>
  <div class="row">
    {#if selectedUnits.length > 0}
      <Tool icon="turn-left" label={t('editor-turn-left')} onclick={() => editor.turn(-15)} />
      <Tool icon="turn-right" label={t('editor-turn-right')} onclick={() => editor.turn(15)} />
    {/if}
    {#if typeof part[1] === 'number'}
      <button class="button" onclick={() => editor.duplicate()}>{t('editor-duplicate')}</button>
    {/if}
    {#if valueAt(draft, part)}
      <button class="button" onclick={() => editor.remove()}>
        {t(part[1] === 'zone' ? 'editor-usual-zone' : 'editor-delete')}
      </button>
    {/if}
    {#if selectedUnits.length > 0}
      <button class="button" onclick={() => editor.arrange(selectedUnits)}>
        {t('editor-arrange')}
      </button>
    {/if}
    {#if command.length > 1}
      <button class="button" onclick={() => editor.select(command.map((it) => ['units', it]))}>
        {t('editor-select-command')}
      </button>
    {/if}
  </div>

  {#if isAlone}
    {#if part[0] === 'units'}
      <Unit index={part[1]} />
    {:else if part[0] === 'terrain'}
      <Feature index={part[1]} />
    {:else if part[0] === 'objectives'}
      <Fields>
        <Phrase path={[...part, 'name']} required />
        <Amount path={[...part, 'points']} range={editor.range('points')} />
        <Amount path={[...part, 'radius']} range={editor.range('radius')} measured />
        <Choice
          path={[...part, 'held']}
          values={SIDES}
          name={(side) => nameOfSide(draft, side)}
          none={t('editor-nobody')}
          wide
        />
      </Fields>
    {:else if part[1] === 'flank_march'}
      <March side={part[0]} />
    {:else if part[1] === 'exit'}
      <!-- An exit is worth nothing until this is set. -->
      <Fields across={1}>
        <Amount
          path={['points', 'saved']}
          label={t('editor-exit-points')}
          range={editor.range('points')}
          usual={editor.sketch.scenario.points.saved}
        />
      </Fields>
    {/if}
    {#if formOf(draft, part) === 'point'}
      <Fields across={part[0] === 'units' ? 3 : 2}>
        <Amount
          path={[...part, 'at', 0]}
          label={t('editor-east')}
          range={[0, draft.table.width]}
          measured
        />
        <Amount
          path={[...part, 'at', 1]}
          label={t('editor-north')}
          range={[0, draft.table.depth]}
          measured
        />
        {#if part[0] === 'units'}
          <Amount
            path={[...part, 'facing']}
            range={[-360, 360]}
            usual={editor.facingOf(part[1])}
            measured
          />
        {/if}
      </Fields>
    {:else}
      <Corners {part} />
    {/if}
    {#if typeof part[1] === 'number'}
      <details>
        <summary>{t('editor-file')}</summary>
        <Fields>
          {#if part[0] === 'units'}
            {const index = $derived(part[1])}
            <Handle
              path={[...part, 'id']}
              taken={draft.units.toSpliced(index, 1).map(({ id }) => id)}
              onset={(id) => editor.folio.change(renamed(draft, index, id))}
            />
          {/if}
          <Phrase path={[...part, '#']} label={t('editor-comment')} long plain />
        </Fields>
      </details>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    min-width: 0;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  .row {
    gap: 0.3rem;
  }
</style>
