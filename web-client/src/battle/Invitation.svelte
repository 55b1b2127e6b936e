<script lang="ts">
  import { api, troubleOf } from '../net/api';
  import { seatName, seats, type Seat } from '../net/seats';
  import ShareLink from '../reach/ShareLink.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import BotOffer from './BotOffer.svelte';

  const { seat }: { seat: Seat } = $props();
  let offer = $derived(invite(seats.find(seatName(seat))?.invitation));

  /** With no invitation in hand it asks for a new one, which cancels the last. */
  async function invite(known?: string): Promise<string> {
    const { invitation } = known ? { invitation: known } : await api.invite(seat.secret);
    seats.keep({ ...seat, invitation });
    return invitation;
  }
</script>

<section class="card stack">
  <h2>{t('invite-title')}</h2>
  <p>{t('invite-lead')}</p>
  {#await offer}
    <p class="faint" role="status">{t('loading')}</p>
  {:then invitation}
    <ShareLink hash="#/join/{invitation}" label={t('invite-link')} primary />
  {:catch error}
    <p class="alarm" role="alert">{explain(troubleOf(error))}</p>
  {/await}
  <button class="renew faint" onclick={() => (offer = invite())}>{t('invite-renew')}</button>
  <hr />
  <BotOffer {seat} />
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.8rem;
    border-color: var(--gold);
  }
  h2 {
    font-size: 1.3rem;
  }
  hr {
    width: 100%;
    margin: 0.1rem 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }
  .renew {
    font-size: 0.85rem;
    text-decoration: underline dotted;
  }
</style>
