<!-- A name or a text: the same in both languages, until it is given in each. -->
<script lang="ts">
  import type { Words } from '../../generated';
  import { t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { valueAt, type Path } from '../paths';
  import { nameOfKey } from '../wording';
  import Field from './Field.svelte';

  interface Props {
    path: Path;
    label?: string;
    usual?: string;
    required?: boolean;
    /** It may have paragraphs. */
    long?: boolean;
    /** It is not translated. */
    plain?: boolean;
    value?: Words;
    onset?: (value: Words | undefined) => void;
  }
  const { path, label, usual, required, long, plain, value, onset }: Props = $props();
  const editor = useEditor();
  const given = $derived(value ?? (valueAt(editor.draft, path) as Words | undefined) ?? '');
  const maxlength = $derived(editor.range(long ? 'prose' : 'name')[1]);
  /** What is in the boxes while one is typed in, since either may be empty for a moment. */
  let typed = $state.raw<string[]>();
  let wantsBoth = $state(false);
  const texts = $derived(
    typed ??
      (typeof given === 'object' ? [given.en, given.ru ?? ''] : wantsBoth ? [given, ''] : [given]),
  );
  const isMissing = $derived(required && !texts.join('').trim());

  function type(index: number, text: string) {
    typed = texts.with(index, text.replaceAll('\t', ' '));
    const [en, ru] = typed.filter((it) => it.trim());
    const words = en && ru ? { en, ru } : en;
    if (isMissing) return;
    if (onset) onset(words);
    else editor.set(path, words, true);
  }
</script>

{#snippet aside()}
  {#if !plain && texts.length === 1}
    <button
      title={t('editor-translate')}
      aria-label={t('editor-translate')}
      onclick={() => (wantsBoth = true)}
    >
      EN + RU
    </button>
  {/if}
{/snippet}

<Field {path} {label} wide {aside} refusal={isMissing ? t('editor-required') : undefined}>
  {#snippet children(control)}
    {#each texts as text, index (index)}
      {const language = $derived(texts.length > 1 ? ['en', 'ru'][index] : undefined)}
      {const attributes = $derived({
        ...(index === 0
          ? control
          : { 'aria-label': t('editor-in-russian', { field: label ?? nameOfKey(path) ?? '' }) }),
        maxlength,
        lang: language,
        placeholder: usual,
        value: text,
        oninput: (event: Event) => type(index, (event.currentTarget as HTMLInputElement).value),
        onblur: () => ([wantsBoth, typed] = [texts.length > 1, undefined]),
      })}
      <div>
        {#if long}<textarea rows="4" {...attributes}></textarea>{:else}<input
            type="text"
            {...attributes}
          />{/if}
        {#if language}<small aria-hidden="true">{language}</small>{/if}
      </div>
    {/each}
  {/snippet}
</Field>

<style>
  div {
    display: flex;
    gap: 0.3rem;
    align-items: baseline;
  }
  small {
    flex: 0 0 1.1rem;
    color: var(--faint);
    text-transform: uppercase;
  }
  button {
    padding-left: 0.8rem;
    font-size: 0.75rem;
  }
  button:hover {
    color: var(--ink);
    text-decoration: underline;
  }
  textarea {
    padding: 0.2rem 0.6rem;
    border: 1px solid #b5a47c;
    border-radius: 3px;
    font: inherit;
    color: inherit;
    background: var(--cream);
    resize: vertical;
  }
</style>
