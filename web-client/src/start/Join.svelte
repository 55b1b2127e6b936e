<script lang="ts">
  import { api, troubleOf } from '../net/api';
  import { randomHex } from '../net/random';
  import { battleLink, seatName, seats } from '../net/seats';
  import type { Vacancy } from '../generated';
  import { LEARN, learntIn } from '../lesson/lesson';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { local, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { Errand } from './errand.svelte';
  import ScenarioCard from './ScenarioCard.svelte';

  const { invitation }: { invitation: string } = $props();
  const own = $derived(seats.all().find((seat) => seat.invitation === invitation));
  let vacancy = $derived(look());
  const joining = new Errand();

  /** Whoever has come by this link before goes straight to his seat. */
  async function look(): Promise<Vacancy | undefined> {
    const seat = seats.all().find(({ cameBy }) => cameBy === invitation);
    if (!seat) return api.look(invitation);
    location.replace(battleLink(await api.join({ invitation, secret: seat.secret })));
  }

  async function join({ battle, side }: Vacancy) {
    // The secret is kept before it is sent, so that a lost reply does not lose the seat.
    const secret = seats.find(seatName({ battle, side }))?.secret ?? randomHex(16);
    const seat = { battle, side, secret, since: Date.now(), cameBy: invitation };
    seats.keep(seat);
    location.replace(battleLink(await api.join({ invitation, secret })));
  }
</script>

<svelte:window ononline={() => vacancy.catch(() => (vacancy = look()))} />

<Page title={t('join-title')}>
  {#await vacancy}
    <Notice waiting text={t('loading')} />
  {:then offer}
    {#if offer}
      {const army = $derived(local(offer.scenario.armies[offer.side].name))}
      <h1>{t('join-title')}</h1>
      <ScenarioCard scenario={offer.scenario} alone>
        <p class="offer {offer.side}">{t('join-offer', { army })}</p>
        {#if own}<p class="alarm">{t('join-own')}</p>{/if}
        <div class="row">
          <button
            class="button large primary {offer.side}"
            aria-busy={joining.busy}
            onclick={() => joining.run(() => join(offer))}
          >
            {t('join')}
          </button>
          {#if own}<a class="button large" href={battleLink(own)}>{t('join-back')}</a>{/if}
        </div>
        {#if joining.trouble}<p class="alarm" role="alert">{explain(joining.trouble)}</p>{/if}
      </ScenarioCard>
      <ol>
        {#each ['write', 'watch', 'return'] as step (step)}
          <li><b class="prose">{t(`join-${step}`)}</b> {t(`join-${step}-lead`)}</li>
        {/each}
      </ol>
      {#if !learntIn()}
        <p class="faint novice">
          {t('join-novice')} <a href={LEARN} target="_blank">{t('start-learn')}</a>
        </p>
      {/if}
    {/if}
  {:catch error}
    {const cause = $derived(troubleOf(error))}
    {const spent = $derived(
      ['seat-taken', 'unknown-invitation', 'battle-over'].includes(cause.code),
    )}
    {#if cause.code === 'malformed'}
      <Notice text={t('trouble-unknown-invitation')} />
    {:else}
      <Notice text={explain(cause)} retry={spent ? undefined : () => (vacancy = look())} />
    {/if}
  {/await}
</Page>

<style>
  h1 {
    margin: 0 0 1.5rem;
    font-size: clamp(1.9rem, 5vw, 3rem);
    font-weight: 400;
    text-align: center;
  }
  .offer {
    padding-left: 0.7rem;
    border-left: 4px solid var(--coat);
  }
  .row {
    margin-top: 0.4rem;
  }
  .row > * {
    flex: 1 1 10rem;
    padding-block: 0.7rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 1rem 2.5rem;
    margin: 2rem 0;
    color: var(--faint);
  }
  b {
    display: block;
    font-weight: 700;
    color: var(--ink);
  }
  .novice {
    text-align: center;
  }
</style>
