<!-- The page of a battle's sheet. Only the sheet is printed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explainIn } from '../../campaign/refusals';
  import { Season } from '../../campaign/season.svelte';
  import { campaignLink, signInLink } from '../../club/links';
  import type { CampaignSheet } from '../../generated';
  import { json, troubleOf } from '../../net/api';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words/language.svelte';
  import Paper from './Paper.svelte';

  const { route }: { route: string[] } = $props();
  const [id = '', number = ''] = untrack(() => route);

  async function ask() {
    try {
      const season = await Season.open(id);
      const path = `${season.route}/battles/${Number(number) - 1}/sheet`;
      return { season, ...(await json<CampaignSheet>(path)) };
    } catch (error) {
      if (troubleOf(error).code === 'signed-out') location.replace(signInLink(location.hash));
      throw error;
    }
  }

  let asked = $state.raw(ask());
</script>

<Page title={t('sheet')}>
  {#await asked}
    <Notice waiting text={t('loading')} />
  {:then { season, sheet, commanders }}
    <p class="row">
      <a class="button" href={campaignLink(id, 'battles')}>{t('sheet-back')}</a>
      <button class="button large primary" onclick={() => print()}>{t('sheet-print')}</button>
    </p>
    <Paper {season} {sheet} {commanders} />
  {:catch error}
    {const trouble = $derived(troubleOf(error))}
    <Notice
      text={explainIn(undefined, trouble)}
      retry={trouble.code === 'unreachable' ? () => (asked = ask()) : undefined}
    />
  {/await}
</Page>

<style>
  p {
    justify-content: space-between;
    max-width: 210mm;
    margin: -1rem auto 0.8rem;
  }
  @media print {
    p {
      display: none;
    }
  }
</style>
