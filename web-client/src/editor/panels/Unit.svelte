<!-- A unit's values. Which it has, what they may be and what they are if unsaid, the server tells. -->
<script lang="ts">
  import { named, t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { retyped } from '../edits';
  import Amount from '../fields/Amount.svelte';
  import Choice from '../fields/Choice.svelte';
  import Fields from '../fields/Fields.svelte';
  import Flag from '../fields/Flag.svelte';
  import Phrase from '../fields/Phrase.svelte';
  import { withValue } from '../paths';
  import { nameOfId } from '../wording';
  import Men from './Men.svelte';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const { palette, range } = editor;
  const { draft } = $derived(editor);
  const [unit, muster] = $derived([draft.units[index], editor.musterOf(index)] as const);
  const type = $derived(editor.typeOf(unit?.type ?? ''));
  const { commission, retinue } = $derived({ ...muster });
  const has = (key: string) => type?.keys.includes(key);
  const at = (key: string) => ['units', index, key];
  const generals = $derived(
    draft.units.filter((it) => it.type === 'general' && it.side === unit?.side && it !== unit),
  );
  const start = $derived(
    unit?.arrives !== undefined ? 'arrives' : unit?.hidden ? 'hidden' : 'deployed',
  );

  /** The keys that take one of the palette's words, with each one's default and its names. */
  const worded = $derived<[string, string | null | undefined, (word: string) => string][]>([
    ['class', muster?.class, String],
    ['baptism', muster?.baptism, (it) => t(`editor-baptism-${it}`)],
    ['rank', commission?.rank, (it) => named('rank', it)],
    ['rating', commission?.rating, (it) => named('rating', it)],
    ['nation', commission?.nation, (it) => named('nation', it)],
    ['order', commission?.order, (it) => named('order', it)],
    ['weapon', retinue?.kit.weapon, (it) => named('arms', it)],
  ]);

  function retype(kind: string) {
    const type = editor.typeOf(kind);
    if (type) editor.folio.change(retyped(draft, index, type));
  }

  function setStart(how: string) {
    const shown = withValue(unit, ['hidden'], how === 'hidden' || undefined);
    const cycle = Math.min(2, draft.cycles);
    editor.set(
      ['units', index],
      withValue(shown, ['arrives'], how === 'arrives' ? cycle : undefined),
    );
  }
</script>

<Fields>
  <Phrase path={at('name')} />
  <Choice
    path={at('type')}
    values={palette.types.map(({ kind }) => kind)}
    name={(it) => named('kind', it)}
    onset={retype}
    wide
  />
  {#if type && has('figures')}
    <Amount path={at('figures')} range={[1, type.most_figures]} usual={muster?.figures ?? 1} />
    <Choice
      path={at('formation')}
      values={type.formations}
      usual={muster?.formation}
      name={(it) => named('formation', it)}
    />
  {/if}
  {#if type && has('ranks')}
    <Amount path={at('ranks')} range={[1, type.most_figures]} usual={retinue?.ranks ?? 1} />
    <Amount path={at('spirit')} range={range('spirit')} usual={muster?.courage ?? 0} />
  {/if}
  {#each worded.filter(([key]) => has(key) && (key !== 'order' || draft.command)) as [key, usual, name] (key)}
    <Choice
      path={at(key)}
      values={palette.choices[key] ?? []}
      {usual}
      {name}
      wide={key === 'rank'}
    />
  {/each}
  {#if has('sidearm')}
    <Choice
      path={at('sidearm')}
      values={palette.choices.sidearm ?? []}
      name={(it) => named('arms', it)}
      none={t('editor-as-usual')}
    />
    <Flag path={at('shield')} usual={retinue?.kit.shield} />
    <Flag path={at('pavise')} />
    <Flag path={at('knight')} />
    <Flag path={at('commander')} />
  {/if}
  {#if has('courage')}
    <Amount path={at('courage')} range={range('courage')} usual={muster?.courage ?? 0} />
  {/if}
  {#if has('calibre')}
    <Choice
      path={at('calibre')}
      values={palette.choices.calibre?.map(Number) ?? []}
      usual={muster?.calibre}
      name={(calibre) => t('unit-calibre', { calibre })}
    />
  {/if}
  {#if has('general')}
    <Choice
      path={at('general')}
      values={generals.map(({ id }) => id)}
      name={(id) => nameOfId(draft, id)}
      none={t('editor-nobody')}
      wide
    />
  {/if}
  {#if has('arrives')}
    <Choice
      path={at('start')}
      values={['deployed', 'hidden', 'arrives']}
      usual={start}
      name={(it) => t(`editor-start-${it}`)}
      onset={setStart}
      wide={start !== 'arrives'}
    />
    {#if start === 'arrives'}<Amount path={at('arrives')} range={[1, draft.cycles]} />{/if}
  {/if}
</Fields>
{#if start === 'arrives'}<p class="faint">{t('editor-arrives-where')}</p>{/if}
{#if unit && has('men')}<Men {index} {unit} />{/if}
