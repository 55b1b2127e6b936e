<script lang="ts">
  import Setup from '../start/Setup.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import QuickBattle from './QuickBattle.svelte';
</script>

<Page title={t('quick-title')}>
  <div class="stack">
    <h1 class="unseen">{t('quick-title')}</h1>
    <h2>{t('start-opponent')}</h2>
    <Setup />
    <QuickBattle />
  </div>
</Page>

<style>
  h2 {
    font-size: 1.45rem;
    font-weight: 400;
  }
</style>
