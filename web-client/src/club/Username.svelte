<!-- Where it is `readonly`, it tells a password manager whose password it is to keep. -->
<script lang="ts">
  import { t } from '../words/language.svelte';
  import Field from './Field.svelte';

  type Props = { value: string; hint?: string; readonly?: boolean };
  let { value = $bindable(), hint, readonly }: Props = $props();
</script>

<Field
  label={t('club-username')}
  name="username"
  autocomplete="username"
  autocapitalize="none"
  required
  {hint}
  {readonly}
  bind:value
/>
