<!-- Starting a campaign: one that ships, a file, or a league. -->
<script lang="ts">
  import Refusal from '../../editor/Refusal.svelte';
  import type { CampaignDraft, CampaignSource } from '../../generated';
  import { Errand } from '../../net/errand.svelte';
  import { recall, remember } from '../../net/storage';
  import Icon from '../../ui/Icon.svelte';
  import { local, t } from '../../words/language.svelte';
  import { campaignLink } from '../links';
  import Listed from '../Listed.svelte';
  import { Listing } from '../listing.svelte';
  import Section from '../Section.svelte';
  import { founding } from './api';
  import League from './League.svelte';
  import { KEPT, Paper } from './paper.svelte';
  import Preparation from './Preparation.svelte';

  const shipped = new Listing(founding.shipped);
  const errand = new Errand();
  let paper = $state.raw<Paper>();
  let isLeague = $state(false);
  let fileName = $state<string>();
  let picker = $state<HTMLInputElement>();

  function open(ask: () => Promise<CampaignDraft>, file?: File) {
    fileName = file?.name;
    void errand.run(async () => (paper = new Paper(await ask(), founding.draft)));
  }

  function bring(file?: File) {
    if (file) open(() => founding.read(file).finally(() => picker && (picker.value = '')), file);
  }

  function drag(event: DragEvent) {
    if (paper || isLeague) return;
    event.preventDefault();
    if (event.type === 'drop') bring(event.dataTransfer?.files[0]);
  }

  function discard() {
    remember(KEPT, undefined);
    paper = undefined;
  }

  async function start(source: CampaignSource) {
    const { id } = await founding.start(source);
    remember(KEPT, undefined);
    location.replace(campaignLink(id, 'desk'));
  }

  const kept = recall<string>(KEPT);
  if (kept) open(() => founding.draft(kept));
</script>

<svelte:window ondragover={drag} ondrop={drag} />

<Section title={t('club-new-campaign')}>
  {#if paper}
    <Preparation {paper} {start} ondiscard={discard} />
  {:else if isLeague}
    <League {start} onback={() => (isLeague = false)} />
  {:else}
    <p class="faint">{t('founding-lead')}</p>
    <div class="ways">
      <Listed listing={shipped}>
        {#snippet children(campaigns)}
          {#each campaigns as { name, title, description, league, turns, seats, text } (name)}
            <article class="card stack" aria-label={local(title)}>
              <h3>{local(title)}</h3>
              <p class="caption">{t('founding-size', { league: String(league), turns, seats })}</p>
              <p class="lead">{local(description)}</p>
              <button class="button large primary" onclick={() => open(() => founding.draft(text))}>
                {t('founding-choose')}
              </button>
            </article>
          {/each}
        {/snippet}
      </Listed>
    </div>
    <div class="ways">
      <div class="card stack">
        <h3>{t('founding-file')}</h3>
        <p class="lead faint">{t('founding-file-lead')}</p>
        <button class="button large" onclick={() => picker?.click()}>
          <Icon name="up" />{t('founding-file-go')}
        </button>
        <input type="file" hidden bind:this={picker} onchange={() => bring(picker?.files?.[0])} />
      </div>
      <div class="card stack">
        <h3>{t('founding-league')}</h3>
        <p class="lead faint">{t('founding-league-lead')}</p>
        <button class="button large" onclick={() => (isLeague = true)}>
          <Icon name="people" />{t('founding-league-go')}
        </button>
      </div>
    </div>
    {#if errand.trouble}
      <div class="card refusal" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
        <Refusal trouble={errand.trouble} file={fileName} />
      </div>
    {/if}
  {/if}
</Section>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.1rem;
    margin-bottom: 0.3rem;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    align-items: start;
    padding: 1rem 1.1rem;
  }
  h3 {
    font-size: 1.5rem;
  }
  .lead {
    flex: 1;
    margin-bottom: 0.3rem;
  }
  .refusal {
    padding: 0.8rem 1.1rem;
    border-left: 4px solid var(--alarm);
  }
</style>
