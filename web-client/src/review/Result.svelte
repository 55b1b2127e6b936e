<!-- The result, for anyone who has the link. -->
<script lang="ts">
  import { campaignLink } from '../club/links';
  import ResultSheet from '../result/ResultSheet.svelte';
  import Page from '../ui/Page.svelte';
  import { local, t, useBook } from '../words/language.svelte';
  import { replayLink, resultLink } from './links';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const { scenario, review, fullest, archive } = $derived(replay);
  useBook(() => scenario.rulebook);
</script>

<Page title={local(scenario.title)}>
  <ResultSheet
    {scenario}
    told={fullest}
    link={review.campaign ? undefined : resultLink(review.id)}
    replay={replayLink(review.id)}
    record={archive.record}
    name={review.battle}
  >
    {#if review.campaign}<a class="button large" href={campaignLink(review.campaign)}>
        {t('club-to-campaign')}
      </a>{/if}
  </ResultSheet>
</Page>
