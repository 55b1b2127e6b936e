<script lang="ts">
  import Later from '../../ui/Later.svelte';
  import { withWords } from '../../words/language.svelte';
  import { useEditor } from '../editor.svelte';
  import { withValue } from '../paths';

  const editor = useEditor();
  const part = withWords(import('../../house/HouseRules.svelte'), 'house');
  /** The file's comments are no rule. */
  const given = $derived(editor.draft.rules);
  const rules = $derived(withValue(given, ['#'], undefined));

  function onchange(rules: Record<string, unknown> | undefined) {
    editor.set(['rules'], rules && withValue(rules, ['#'], given?.['#']));
  }
</script>

<Later {part} props={{ book: editor.draft.rulebook, rules, onchange }} />
