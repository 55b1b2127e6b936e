<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
</script>

<Page><Notice text={t('page-unknown')} /></Page>
