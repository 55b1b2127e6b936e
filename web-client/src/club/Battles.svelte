<!-- A member's battles from every device, and those of this browser that he may make his. -->
<script lang="ts">
  import type { Summary } from '../generated';
  import { api } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import { seatName, seats } from '../net/seats';
  import MyBattle from '../start/MyBattle.svelte';
  import MyBattles from '../start/MyBattles.svelte';
  import { local, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { isBattle } from './summaries';
  import { claim } from './device';
  import Listed from './Listed.svelte';
  import { Listing } from './listing.svelte';
  import Section from './Section.svelte';

  const { own }: { own: Listing<Summary> } = $props();
  const held = new Listing(async () => {
    const secrets = seats.all().flatMap(({ member, secret }) => (member ? [] : secret));
    return (await api.myBattles(secrets)).filter(isBattle);
  });
  const his = $derived(own.items?.map(seatName));
  const loose = $derived(held.items?.filter((it) => his?.includes(seatName(it)) === false) ?? []);
  const errand = new Errand();
  let refused = $state.raw<Summary[]>([]);

  async function take(summaries: Summary[]) {
    refused = await claim(summaries);
    await Promise.all([own.load(), held.load()]);
  }
</script>

<Section title={t('start-my-battles')}>
  {#snippet tools()}<a class="button" href="#/">{t('start-choose')}</a>{/snippet}
  <Listed listing={own} none={t('club-no-battles')} live>
    {#snippet children(summaries)}<div><MyBattles {summaries} /></div>{/snippet}
  </Listed>
</Section>

{#if loose.length > 0}
  <Section title={t('club-loose')}>
    {#snippet tools()}
      {#if loose.length > 1}
        <button class="button" onclick={() => errand.run(() => take(loose))}>
          {t('club-claim-all')}
        </button>
      {/if}
    {/snippet}
    <p class="faint">{t('club-loose-lead')}</p>
    {#if errand.trouble}<p class="alarm" role="alert">{explain(errand.trouble)}</p>{/if}
    {#each refused as summary (seatName(summary))}
      <p class="alarm" role="alert">
        {t('club-claim-refused', { title: local(summary.headline.title) })}
      </p>
    {/each}
    <ul>
      {#each loose as summary (seatName(summary))}
        <li>
          <MyBattle {summary} />
          <button
            class="button"
            aria-label="{t('club-claim')}: {local(summary.headline.title)}"
            onclick={() => errand.run(() => take([summary]))}
          >
            {t('club-claim')}
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 1rem 0.6rem;
  }
  li {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 0.3rem;
  }
</style>
