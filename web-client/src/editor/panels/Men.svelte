<!-- A medieval unit's leader, its banner and its other particular men. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DraftMan, DraftRanker, DraftUnit } from '../../generated';
  import Icon from '../../ui/Icon.svelte';
  import { named, t } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import Choice from '../fields/Choice.svelte';
  import Fields from '../fields/Fields.svelte';
  import Flag from '../fields/Flag.svelte';
  import Phrase from '../fields/Phrase.svelte';
  import { withValue, type Path } from '../paths';
  import { capital, spoken } from '../wording';

  const { index, unit }: { index: number; unit: DraftUnit } = $props();
  const editor = useEditor();
  const kit = $derived(editor.musterOf(index)?.retinue?.kit);
  const men = $derived(unit.men ?? []);
  /** A man may be given by his name alone. */
  const inFull = (man: DraftRanker = {}): DraftMan =>
    typeof man === 'string' ? { name: man } : man;

  function set(path: Path, man: DraftMan, key: keyof DraftMan, value: unknown) {
    const changed = withValue(man, [key], value);
    const isPlain = Object.keys(changed).length === 0 && path[2] !== 'men';
    editor.set(path, isPlain ? undefined : changed, key === 'name');
  }

  /** A man who has just been added has nothing to show but his fields. */
  function openIfBlank(details: HTMLDetailsElement, path: Path, man: DraftMan) {
    details.open = path[2] === 'men' && Object.keys(man).length === 0;
  }
</script>

{#snippet ranker(role: string, path: Path, man: DraftMan)}
  <details {@attach (details) => untrack(() => openIfBlank(details, path, man))}>
    <summary>
      {capital(role)}{#if man.name}: {spoken(man.name)}{/if}
    </summary>
    <Fields>
      <Phrase
        path={[...path, 'name']}
        label={t('editor-man-name')}
        value={man.name ?? ''}
        onset={(it) => set(path, man, 'name', it)}
      />
      <Choice
        path={[...path, 'weapon']}
        values={editor.palette.choices.weapon ?? []}
        name={(it) => named('arms', it)}
        none={t('editor-as-the-rest')}
        onset={(it) => set(path, man, 'weapon', it)}
        wide
      />
      <Flag
        path={[...path, 'shield']}
        usual={kit?.shield}
        onset={(it) => set(path, man, 'shield', it)}
      />
      <Flag
        path={[...path, 'knight']}
        usual={kit?.knight}
        onset={(it) => set(path, man, 'knight', it)}
      />
      {#if path[2] === 'men'}
        <button class="button" onclick={() => editor.set(path, undefined)}>
          {t('editor-man-remove')}
        </button>
      {/if}
    </Fields>
  </details>
{/snippet}

{@render ranker(named('role', 'leader'), ['units', index, 'leader'], inFull(unit.leader))}
{@render ranker(named('role', 'banner'), ['units', index, 'banner'], inFull(unit.banner))}
{#each men as man, number (number)}
  {@render ranker(
    t('editor-man', { number: number + 1 }),
    ['units', index, 'men', number],
    inFull(man),
  )}
{/each}
<button class="button" onclick={() => editor.set(['units', index, 'men'], [...men, {}])}>
  <Icon name="plus" />{t('editor-man-add')}
</button>
