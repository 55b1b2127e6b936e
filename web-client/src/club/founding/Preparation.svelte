<!-- A campaign before it is started: its armies, its house rules and its file. -->
<script lang="ts">
  import Refusal from '../../editor/Refusal.svelte';
  import type { CampaignSource } from '../../generated';
  import { Errand } from '../../net/errand.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Later from '../../ui/Later.svelte';
  import { save } from '../../ui/save';
  import { local, t, withWords } from '../../words/language.svelte';
  import Armies from './Armies.svelte';
  import Denial from './Denial.svelte';
  import type { Paper } from './paper.svelte';

  type Props = {
    paper: Paper;
    start: (it: CampaignSource) => Promise<void>;
    ondiscard: () => void;
  };
  const { paper, start, ondiscard }: Props = $props();
  const { campaign } = $derived(paper.draft);
  const { format, factions, turns } = $derived(campaign);
  const seats = $derived(factions.reduce((sum, { players }) => sum + players, 0));
  const errand = new Errand();
  let isRuling = $state(false);
  let isDiscarding = $state(false);

  const use = (take: (text: string) => unknown) =>
    errand.run(async () => {
      const text = await paper.text();
      if (text) await take(text);
    });
</script>

<div>
  <h3 class="title">{local(campaign.title)}</h3>
  <p class="caption">{t('founding-size', { league: String('league' in format), turns, seats })}</p>
  {#if campaign.description.en}<p class="lead">{local(campaign.description)}</p>{/if}
</div>

{#if 'map' in format}
  {const { blank } = $derived(format.map)}
  <Armies {paper} book={blank.rulebook} />
  <div class="card stack" role="group" aria-label={t('house-rules')}>
    <div class="row">
      <h3>{t('house-rules')}</h3>
      <button class="button" aria-expanded={isRuling} onclick={() => (isRuling = !isRuling)}>
        {t(isRuling ? 'founding-rules-close' : 'founding-rules-edit')}
      </button>
    </div>
    {#if isRuling}
      <div class="form">
        <Later
          part={withWords(import('../../house/HouseRules.svelte'), 'house')}
          props={{ book: blank.rulebook, rules: paper.rules, onchange: (it) => paper.setRules(it) }}
        />
      </div>
    {:else if blank.house_ruled}
      <Later
        part={withWords(import('../../house/Differences.svelte'), 'house')}
        props={{ scenario: blank }}
      />
    {:else}
      <p class="faint">{t('founding-rules-none')}</p>
    {/if}
  </div>
{:else}
  <div class="card stack">
    <p><b>{t('founding-entrants')}:</b> {factions.map(({ name }) => local(name)).join(', ')}</p>
    <p>
      <b>{t('founding-scenarios')}:</b>
      {format.league.scenarios.map(({ title }) => local(title)).join('; ')}
    </p>
  </div>
{/if}

<div class="stack foot">
  {#if paper.fault}
    <b class="alarm">{t('founding-rules-faulty')}</b>
    <Refusal trouble={paper.fault} />
  {/if}
  {#if errand.trouble}<Denial trouble={errand.trouble} />{/if}
  <div class="row">
    <button
      class="button large primary"
      aria-busy={errand.busy}
      onclick={() => use((text) => start({ text }))}
    >
      {t('founding-start')}
    </button>
    <button
      class="button large"
      onclick={() => use((text) => save(`${campaign.name}.toml`, new Blob([text])))}
    >
      <Icon name="download" />{t('founding-download')}
    </button>
    <button
      class="button large"
      aria-expanded={isDiscarding}
      onclick={() => (paper.isChanged ? (isDiscarding = !isDiscarding) : ondiscard())}
    >
      {t('founding-other')}
    </button>
    {#if isDiscarding}
      <button class="button large primary red" onclick={ondiscard}>{t('founding-discard')}</button>
    {/if}
  </div>
</div>
<p class="faint">{t('founding-next')}</p>

<style>
  .title {
    font-size: 1.8rem;
    overflow-wrap: anywhere;
  }
  .lead {
    max-width: 46rem;
    margin-top: 0.3rem;
  }
  .card {
    padding: 1rem 1.1rem;
  }
  .row h3 {
    margin-right: auto;
    font-size: 1.35rem;
  }
  .form {
    max-width: 40rem;
  }
  .foot {
    gap: 0.4rem;
    padding: 0.5rem 0;
    background: var(--paper);
  }
  /* A fault is seen from anywhere in the long form. */
  .foot:has(:global([role='alert'])) {
    position: sticky;
    bottom: 0;
  }
</style>
