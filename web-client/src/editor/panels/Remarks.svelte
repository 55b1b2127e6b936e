<!-- What is wrong with the draft, numbered as on the map. -->
<script lang="ts">
  import type { Remark } from '../../generated';
  import RuleLink from '../../rules/RuleLink.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words/language.svelte';
  import { partOfRemark, placeOfRemark } from '../board/marks';
  import { useEditor } from '../editor.svelte';
  import Refusal from '../Refusal.svelte';
  import { nameOfKey, nameOfPart, sentenceOf } from '../wording';

  /** `onseek` is for a remark that has no place on the map. */
  const { onseek }: { onseek: (remark: Remark) => void } = $props();
  const editor = useEditor();
  const { remarks, draft, trouble } = $derived(editor);

  function subjectOf(remark: Remark) {
    const part = partOfRemark(editor, remark);
    const isPlace = /^(at|area|line)$/.test(remark.path[part?.length ?? 0] ?? 'at');
    return [part && nameOfPart(draft, part), !isPlace && nameOfKey(remark.path)].filter(Boolean);
  }

  function seek(remark: Remark) {
    const [part, place] = [partOfRemark(editor, remark), placeOfRemark(editor, remark)];
    if (part) editor.show([part]);
    else onseek(remark);
    if (place) editor.lens.reveal([place]);
  }
</script>

<section class="stack" aria-label={t('editor-check')} aria-busy={!editor.isChecked}>
  <h2 class={remarks.length > 0 ? 'alarm' : 'sound'} aria-live="polite">
    {#if editor.check.answer}
      <Icon name={remarks.length > 0 ? 'warning' : 'tick'} />
      {t('editor-faults', { count: remarks.length })}
    {:else}{t('loading')}{/if}
  </h2>
  {#if trouble}
    <Refusal {trouble} />
    {#if !editor.isChecked}
      <button class="button" onclick={() => editor.check.pose(draft)}>{t('try-again')}</button>
    {/if}
  {/if}
  <ol>
    {#each remarks as remark, index (index)}
      {const subject = $derived(subjectOf(remark).join(' · '))}
      <li>
        <button onclick={() => seek(remark)}>
          <span class="number">{index + 1}</span>
          <span>
            {#if subject}<b>{subject}</b>{/if}{sentenceOf(remark.defect, draft)}
          </span>
        </button>
        {#if remark.rule}<RuleLink rule={remark.rule} brief />{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    gap: 0.4rem;
  }
  h2 {
    font-size: 1.15rem;
  }
  .sound {
    color: var(--green);
  }
  li {
    display: flex;
    align-items: baseline;
  }
  li > button:first-child {
    display: flex;
    flex: 1;
    gap: 0.5rem;
    align-items: baseline;
    min-width: 0;
    padding: 0.3rem;
    border-radius: 3px;
    font-size: 0.93rem;
    overflow-wrap: anywhere;
  }
  li > button:first-child:hover {
    background: var(--shade);
  }
  b {
    display: block;
  }
  .number {
    flex: none;
    min-width: 1.25rem;
    border-radius: 1rem;
    font-size: 0.82rem;
    font-weight: 600;
    line-height: 1.25rem;
    text-align: center;
    color: var(--cream);
    background: var(--alarm);
  }
</style>
