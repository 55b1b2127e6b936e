<script lang="ts">
  import { LANGUAGES } from '../words/catalogue';
  import { speak, t, words } from '../words/language.svelte';
  import Dialog from './Dialog.svelte';

  const other = $derived(LANGUAGES[LANGUAGES.indexOf(words().language) + 1] ?? LANGUAGES[0]);
  let failed = $state(false);
</script>

<button class="tool" lang={other} onclick={() => speak(other).catch(() => (failed = true))}>
  {t('other-language')}
</button>
{#if failed}
  <Dialog title={t('other-language')} onclose={() => (failed = false)}>
    <p role="alert">{t('language-unreachable')}</p>
  </Dialog>
{/if}
