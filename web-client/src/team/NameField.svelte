<script lang="ts">
  import { LONGEST_NAME } from '../club/limits';
  import { t } from '../words/language.svelte';

  let { value = $bindable() }: { value: string } = $props();
</script>

<label>
  {t('own-name')}
  <input
    type="text"
    maxlength={LONGEST_NAME}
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
