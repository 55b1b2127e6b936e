<!-- The link to an empty seat, made when it is first asked for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Sitter } from '../battle/sitter.svelte';
  import type { Seated } from '../generated';
  import { api } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import ShareLink from '../reach/ShareLink.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { offers } from './offers';

  const { session, seated }: { session: Sitter; seated: Seated } = $props();
  const name = $derived(session.nameOf(seated.seat));
  const errand = new Errand();
  let invitation = $state(untrack(() => offers.find(session.seat, seated.seat, session.sitting)));

  async function invite() {
    ({ invitation } = await api.invite(session.seat.secret, seated.seat));
    offers.keep(session.seat, seated.seat, session.sitting, invitation);
  }
</script>

<button class="button" aria-busy={errand.busy} onclick={() => errand.run(invite)}>
  {t(invitation ? 'seat-renew' : 'seat-invite')}
</button>
{#if invitation ?? errand.trouble}
  <div class="stack">
    {#if invitation}
      <ShareLink hash="#/join/{invitation}" label={t('seat-link', { name })} primary />
      {#if !seated.side}<small class="faint">{t('umpire-two-links')}</small>{/if}
    {/if}
    {#if errand.trouble}<p class="alarm" role="alert">{explain(errand.trouble)}</p>{/if}
  </div>
{/if}

<style>
  div {
    gap: 0.3rem;
    width: 100%;
  }
</style>
