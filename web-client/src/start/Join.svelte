<script lang="ts">
  import { club } from '../club/club.svelte';
  import type { Joined, Side, Vacancy } from '../generated';
  import { LEARN, learntIn } from '../lesson/lesson';
  import { api, troubleOf } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import { battleLink, seats } from '../net/seats';
  import { player } from '../team/name.svelte';
  import NameField from '../team/NameField.svelte';
  import { offers } from '../team/offers';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { local, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { accept } from './begin';
  import ScenarioCard from './ScenarioCard.svelte';
  import Terms from './Terms.svelte';

  const { invitation }: { invitation: string } = $props();
  const own = $derived(offers.makerOf(invitation));
  let vacancy = $derived(look());
  /** The side whose link an invited umpire still needs. */
  let awaiting = $state<Side>();
  const joining = new Errand();
  // The seat is kept as a member's only if he is still signed in.
  if (club.known) club.check();

  function enter(joined: Joined) {
    if (joined.awaiting) awaiting = joined.awaiting;
    else location.replace(battleLink(joined));
  }

  /** Whoever has come by this link before goes straight to his seat. */
  async function look(): Promise<Vacancy | undefined> {
    const seat = seats.all().find(({ cameBy }) => cameBy === invitation);
    if (!seat) return api.look(invitation);
    enter(await api.join({ invitation, secret: seat.secret, name: player.name }));
  }

  /** A seat that is moved keeps its name. */
  const join = async (offer: Vacancy) =>
    enter(await accept(invitation, offer, offer.transfer ? undefined : player.name));

  function roleOf({ side, seat, seats, transfer }: Vacancy) {
    if (transfer) return 'transfer';
    if (!side) return 'umpire';
    return seats.some((it) => it.seat === seat && it.captain) ? 'captain' : 'ally';
  }
</script>

<svelte:window ononline={() => vacancy.catch(() => (vacancy = look()))} />

<Page title={t('menu-invite')}>
  {#await vacancy}
    <Notice waiting text={t('loading')} />
  {:then offer}
    {#if awaiting}
      <Notice text={t('join-awaiting')} />
    {:else if offer}
      {const army = $derived(
        offer.side ? local(offer.scenario.armies[offer.side].name) : t('seat-umpire'),
      )}
      {const role = $derived(roleOf(offer))}
      <h1>{t(`join-title-${role}`)}</h1>
      <ScenarioCard scenario={offer.scenario} alone>
        <p class="offer {offer.side}">
          {t(`join-offer-${role}`, { army })}
          {#if offer.transfer}{t(`join-transfer-${offer.transfer}`)}{/if}
          {#if offer.vouched_by}{t('join-vouched')}{/if}
        </p>
        <Terms {offer} />
        {#if own}<p class="alarm">{t('join-own')}</p>{/if}
        <form
          class="stack"
          onsubmit={(event) => (event.preventDefault(), joining.run(() => join(offer)))}
        >
          {#if !offer.transfer}<NameField bind:value={player.written} />{/if}
          <div class="row">
            <button class="button large primary {offer.side}" aria-busy={joining.busy}>
              {t('join')}
            </button>
            {#if own}<a class="button large" href={battleLink(own)}>{t('join-back')}</a>{/if}
          </div>
        </form>
        {#if joining.trouble}<p class="alarm" role="alert">{explain(joining.trouble)}</p>{/if}
      </ScenarioCard>
      {#if offer.side && !offer.transfer}<ol>
          {#each ['write', 'watch', 'return'] as step (step)}
            <li><b class="prose">{t(`join-${step}`)}</b> {t(`join-${step}-lead`)}</li>
          {/each}
        </ol>
        {#if !learntIn()}
          <p class="faint novice">
            {t('join-novice')} <a href={LEARN} target="_blank">{t('start-learn')}</a>
          </p>
        {/if}{/if}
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
    border-left: 4px solid var(--coat, var(--gold));
  }
  form {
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
