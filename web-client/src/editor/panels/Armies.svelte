<!-- One side at a time: its units, and all that is said of it. -->
<script lang="ts">
  import { isTroops, SIDES } from '../../armies';
  import type { Side, UnitType } from '../../generated';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Later from '../../ui/Later.svelte';
  import { named, t, withWords } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { chainOfCommand, type Newcomer } from '../edits';
  import Amount from '../fields/Amount.svelte';
  import Choice from '../fields/Choice.svelte';
  import Draws from '../fields/Draws.svelte';
  import Entry from '../fields/Entry.svelte';
  import Fields from '../fields/Fields.svelte';
  import Phrase from '../fields/Phrase.svelte';
  import { outlineTool } from '../tools';
  import { nameOfPart, nameOfSide } from '../wording';
  import { edgeNear } from '../../table/dispatches';

  let { side = $bindable() }: { side: Side } = $props();
  const editor = useEditor();
  const { palette } = editor;
  const { draft } = $derived(editor);
  const chain = $derived(chainOfCommand(draft, side));
  const troops = $derived(
    chain.flatMap(({ index }) => editor.musterOf(index) ?? []).filter(({ kind }) => isTroops(kind)),
  );
  const figures = $derived(troops.reduce((sum, unit) => sum + unit.figures, 0));
  const dummies = $derived(draft.units.filter((it) => it.side === side && it.type === 'dummy'));
  const brigadier = $derived(
    chain
      .map(({ index }) => editor.musterOf(index))
      .find((it) => it?.commission?.rank === 'brigade'),
  );
  let isImporting = $state(false);

  /** Troops join the general who is selected, or the general of what is. */
  function newcomer(side: Side, { kind, keys, usual }: UnitType): Newcomer {
    const { units } = editor.draft;
    const number = units.filter((it) => it.side === side && it.type === kind).length + 1;
    const chosen = units[editor.selectedUnits[0] ?? -1];
    const general = chosen?.type === 'general' ? chosen.id : chosen?.general;
    const joins =
      general && chosen?.side === side && kind !== 'general' && keys.includes('general');
    return {
      id: `${side}-${kind}-${number}`,
      type: kind,
      ...(kind !== 'dummy' && { name: `${named('kind', kind)} ${number}` }),
      ...(usual && { figures: usual[0], ranks: usual[1] }),
      ...(joins && { general }),
    };
  }

  const add = (side: Side, type: UnitType) => editor.enlist(side, () => [newcomer(side, type)]);

  function onimport(units: Newcomer[]) {
    isImporting = false;
    void editor.enlist(side, units);
  }

  function planMarch(leader: string) {
    const units = draft.units.filter(({ general }) => general === leader).map(({ id }) => id);
    const { at } = edgeNear(draft, [0, draft.table.depth / 2]);
    editor.set([side, 'flank_march'], { leader, units, cycle: Math.ceil(draft.cycles / 4), at });
    editor.show([[side, 'flank_march']]);
  }

  function noteOf(index: number): string {
    const [unit, muster] = [draft.units[index], editor.musterOf(index)];
    if (!unit || unit.type === 'dummy') return '';
    if (muster?.commission) return named('rank', muster.commission.rank);
    const when = unit.arrives
      ? t('cycle', { cycle: unit.arrives })
      : unit.hidden && t('editor-start-hidden');
    return [muster?.figures, when || named('kind', unit.type)].join(' · ');
  }
</script>

<div class="pair">
  {#each SIDES as each (each)}
    <button
      class={['button', each, { primary: each === side }]}
      aria-current={each === side}
      onclick={() => (side = each)}
    >
      {nameOfSide(draft, each)}
    </button>
  {/each}
</div>

<h2 class="caption">{t('editor-add')}</h2>
<div class="pair types">
  {#each palette.types as type (type.kind)}
    <button class="button" onclick={() => add(side, type)}>{named('kind', type.kind)}</button>
  {/each}
</div>
<button class="button" onclick={() => (isImporting = true)}>
  <Icon name="up" />{t('editor-import')}
</button>

<h2 class="caption">{t('editor-strength', { units: troops.length, figures })}</h2>
{#if chain.length > 0}
  <ul aria-label={nameOfSide(draft, side)}>
    {#each chain as { index, depth } (index)}
      <Entry part={['units', index]} {depth} note={noteOf(index)} />
    {/each}
  </ul>
  <button class="button" onclick={() => editor.arrange(chain.map(({ index }) => index))}>
    {t('editor-arrange-all')}
  </button>
{/if}

<h2 class="caption">{t('editor-deployment')}</h2>
{#key side}
  <Fields>
    <Choice
      path={[side, 'edge']}
      values={palette.choices.edge ?? []}
      usual={editor.sketch.scenario.armies[side].edge}
      name={(it) => t(`editor-edge-${it}`)}
    />
    <Amount path={[side, 'dummies']} range={editor.range('dummies')} usual={dummies.length} />
  </Fields>
  <ul>
    <Entry part={[side, 'zone']} />
    {#if draft[side]?.exit}<Entry part={[side, 'exit']} />{/if}
    {#if draft[side]?.flank_march}<Entry part={[side, 'flank_march']} />{/if}
  </ul>
  <div class="row">
    <Draws tool={outlineTool([side, 'zone'], nameOfPart(draft, [side, 'zone']))}>
      {t('editor-draw-zone')}
    </Draws>
    <Draws tool={outlineTool([side, 'exit'], nameOfPart(draft, [side, 'exit']))}>
      {t('editor-draw-exit')}
    </Draws>
    {#if brigadier && palette.options.includes('flank_march') && !draft[side]?.flank_march}
      <button class="button" onclick={() => planMarch(brigadier.key)}>
        {t('editor-plan-march')}
      </button>
    {/if}
  </div>
  <h2 class="caption">{t('editor-words')}</h2>
  <Fields>
    <Phrase path={[side, 'name']} label={t('editor-army-name')} usual={t(`editor-side-${side}`)} />
    <Phrase path={[side, 'briefing']} long />
  </Fields>
{/key}

{#if isImporting}
  <Dialog
    wide
    title={t('editor-import-for', { army: nameOfSide(draft, side) })}
    onclose={() => (isImporting = false)}
  >
    <Later
      part={withWords(import('../../roster/Import.svelte'), 'roster')}
      props={{ book: draft.rulebook, onimport }}
    />
  </Dialog>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }
  .types .button {
    padding-inline: 0.3rem;
    font-size: 0.9rem;
  }
</style>
