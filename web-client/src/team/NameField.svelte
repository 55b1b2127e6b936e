<script lang="ts">
  import { t } from '../words/language.svelte';

  /** As many characters as the server takes. */
  const LONGEST = 40;

  let { value = $bindable() }: { value: string } = $props();
</script>

<label>
  {t('own-name')}
  <input
    type="text"
    maxlength={LONGEST}
    autocomplete="nickname"
    placeholder={t('own-name-optional')}
    bind:value
  />
</label>

<style>
  label {
    display: flex;
    flex: 1;
    gap: 0.5rem;
    align-items: center;
    white-space: nowrap;
  }
  input {
    flex: 1;
    width: 6rem;
  }
</style>
