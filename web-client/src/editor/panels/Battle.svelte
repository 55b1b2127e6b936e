<!-- What holds for the whole battle: its words, its table, its options and its objectives. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { named, t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import Amount from '../fields/Amount.svelte';
  import Choice from '../fields/Choice.svelte';
  import Draws from '../fields/Draws.svelte';
  import Entry from '../fields/Entry.svelte';
  import Fields from '../fields/Fields.svelte';
  import Flag from '../fields/Flag.svelte';
  import Handle from '../fields/Handle.svelte';
  import Phrase from '../fields/Phrase.svelte';
  import { objectiveTool, outlineTool } from '../tools';

  const editor = useEditor();
  const { range, palette } = editor;
  const { draft } = $derived(editor);
  const { scenario } = $derived(editor.sketch);
  /** A file may have a key of the other book, which is shown so that it can be put right. */
  const has = (key: string) => palette.options.includes(key) || key in draft;
  const values = (key: string) => palette.choices[key] ?? [];
</script>

<Fields>
  <Phrase path={['title']} required />
  <Phrase path={['description']} long />
</Fields>
<Fields across={3}>
  <Amount path={['table', 'width']} range={range('table')} measured />
  <Amount path={['table', 'depth']} range={range('table')} measured />
  <Amount path={['cycles']} range={range('cycles')} />
</Fields>

<h2 class="caption">{t('editor-options')}</h2>
<Fields across={1}>
  <Choice
    path={['fog']}
    values={values('fog')}
    usual={scenario.fog}
    name={(it) => named('fog', it)}
  />
  {#if has('weather')}
    <Choice
      path={['weather']}
      values={values('weather')}
      usual={scenario.weather}
      name={(it) => named('weather', it)}
    />
  {/if}
  {#if has('artillery')}
    <Choice
      path={['artillery']}
      values={values('artillery')}
      usual={scenario.artillery}
      name={(it) => t(`editor-artillery-${it}`)}
    />
  {/if}
  {#if has('command')}<Flag path={['command']} />{/if}
  {#if draft.engine_ground}
    <ul><Entry part={['engine_ground']} /></ul>
  {:else if has('engine_ground')}
    <Draws tool={outlineTool(['engine_ground'], t('editor-key-engine_ground'))}>
      <Icon name="plus" />{t('editor-key-engine_ground')}
    </Draws>
  {/if}
</Fields>

<h2 class="caption">{t('editor-victory')}</h2>
<Fields>
  <Amount
    path={['points', 'enemy_lost']}
    range={range('points')}
    usual={scenario.points.enemy_lost}
  />
  <Amount path={['points', 'saved']} range={range('points')} usual={scenario.points.saved} />
</Fields>
{#if draft.objectives?.length}
  <ul>
    {#each draft.objectives as { points }, index (index)}
      <Entry part={['objectives', index]} note={t('table-points', { points })} />
    {/each}
  </ul>
{/if}
<Draws tool={objectiveTool()}><Icon name="flag" />{t('editor-add-objective')}</Draws>

<h2 class="caption">{t('editor-file')}</h2>
<Fields>
  <Handle
    path={['name']}
    label={t('editor-file-name')}
    onset={(name) => editor.set(['name'], name)}
  />
  <Phrase path={['#']} label={t('editor-comment')} long plain />
</Fields>
