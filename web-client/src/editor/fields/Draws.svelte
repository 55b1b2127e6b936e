<!-- A button that takes up a tool. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useEditor, type Tool } from '../editor.svelte';

  const { tool, children }: { tool: Tool; children: Snippet } = $props();
  const editor = useEditor();
</script>

<button class="button" aria-pressed={editor.tool?.id === tool.id} onclick={() => editor.take(tool)}>
  {@render children()}
</button>
