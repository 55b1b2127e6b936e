<!-- A league of one's own: who meets whom, and on which battlefields. -->
<script lang="ts">
  import type { CampaignSource } from '../../generated';
  import { api } from '../../net/api';
  import { Errand } from '../../net/errand.svelte';
  import { BOOKS } from '../../words/catalogue';
  import { local, named, t } from '../../words/language.svelte';
  import Field from '../Field.svelte';
  import Listed from '../Listed.svelte';
  import { Listing } from '../listing.svelte';
  import Denial from './Denial.svelte';
  import { entrantsOf, faultOf, LIMITS } from './league';

  type Props = { start: (it: CampaignSource) => Promise<void>; onback: () => void };
  const { start, onback }: Props = $props();
  const offered = new Listing(api.scenarios);
  const errand = new Errand();
  let [title, written] = $state(['', '']);
  let scenarios = $state<string[]>([]);
  let isDouble = $state(false);
  let isTried = $state(false);
  const entrants = $derived(entrantsOf(written));
  const fault = $derived(faultOf(entrants, scenarios));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    isTried = true;
    const league = { title, entrants, scenarios, legs: isDouble ? 2 : 1 };
    if (!fault) void errand.run(() => start({ league }));
  }
</script>

<form class="card stack" {onsubmit}>
  <Field label={t('founding-title')} required autocomplete="off" bind:value={title} />
  <div>
    <label for="entrants"><b>{t('founding-entrants')}</b></label>
    <textarea id="entrants" rows="6" aria-describedby="entrants-hint" bind:value={written}
    ></textarea>
    <small class="faint" id="entrants-hint">{t('founding-entrants-hint')}</small>
  </div>

  <div class="stack" role="group" aria-label={t('founding-scenarios')}>
    <p>
      <b>{t('founding-scenarios')}</b> <small class="faint">{t('founding-scenarios-hint')}</small>
    </p>
    <Listed listing={offered}>
      {#snippet children(all)}
        {#each BOOKS as book (book)}
          <div class="row">
            <span class="caption">{named('period', book)}</span>
            {#each all.filter(({ rulebook }) => rulebook === book) as { name, title } (name)}
              {const place = $derived(scenarios.indexOf(name) + 1)}
              <button
                type="button"
                class="button"
                aria-pressed={place > 0}
                onclick={() => (place ? scenarios.splice(place - 1, 1) : scenarios.push(name))}
              >
                {#if place}<b>{place}.</b>{/if}{local(title)}
              </button>
            {/each}
          </div>
        {/each}
      {/snippet}
    </Listed>
  </div>
  <label><input type="checkbox" bind:checked={isDouble} /> {t('founding-double')}</label>

  {#if isTried && fault}
    <p class="alarm" role="alert">{t(`founding-fault-${fault.code}`, { ...LIMITS, ...fault })}</p>
  {:else if errand.trouble}
    <Denial trouble={errand.trouble} />
  {/if}
  <div class="row">
    <button class="button large primary" aria-busy={errand.busy}>
      {t('founding-start-league')}
    </button>
    <button type="button" class="button large" onclick={onback}>{t('founding-other')}</button>
  </div>
  <p class="faint">{t('founding-next')}</p>
</form>

<style>
  form {
    max-width: 46rem;
    padding: 1rem 1.1rem;
  }
  textarea {
    display: block;
    width: 100%;
    margin: 0.15rem 0;
    padding: 0.45rem 0.6rem;
    border: 1px solid #b5a47c;
    border-radius: 3px;
    font: inherit;
    font-size: 16px;
    color: inherit;
    background: #fffdf6;
    resize: vertical;
  }
  .caption {
    width: 100%;
    margin-bottom: -0.3rem;
  }
</style>
