<!-- `#/scenario/NAME`: a saved scenario, for whoever has been sent its link. -->
<script lang="ts">
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import Play from './Play.svelte';

  const { name }: { name: string } = $props();
</script>

<Page title={t('editor-play')}>
  <div class="stack">
    <h1>{t('editor-offered')}</h1>
    <Play {name} />
  </div>
</Page>
