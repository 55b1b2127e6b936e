<script lang="ts">
  import { t } from '../words/language.svelte';
  import Field from './Field.svelte';
  import { SHORTEST_PASSWORD } from './limits';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<Field
  {label}
  hint={t('club-password-hint', { least: SHORTEST_PASSWORD })}
  type="password"
  name="new-password"
  autocomplete="new-password"
  autocapitalize="none"
  minlength={SHORTEST_PASSWORD}
  required
  bind:value
/>
