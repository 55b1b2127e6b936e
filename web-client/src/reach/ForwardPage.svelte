<!-- At an address that the server has left: hands this browser's seats to the new one's page. -->
<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { handOver } from './forwarding';

  const { asked }: { asked: string } = $props();
</script>

<Page><Notice text={t(handOver(asked) ? 'page-forwarded' : 'page-unknown')} /></Page>
