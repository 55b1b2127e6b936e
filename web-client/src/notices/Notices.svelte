<!-- How a seat's holder is told, when he is away, that his battle or his campaign wants him. -->
<script lang="ts">
  import type { Notices, Subscribe } from '../generated';
  import { api, json, post } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import type { Seat } from '../net/seats';
  import { recall, remember } from '../net/storage';
  import Icon from '../ui/Icon.svelte';
  import { t, words } from '../words/language.svelte';
  import { explain, isLongWait } from '../words/trouble';

  /** A campaign's `route` is under `api/`, and its `lead` says what is told. */
  const about: { seat: Seat } | { route: string; lead: string } = $props();
  function call(wish?: Subscribe) {
    if ('route' in about) return json<Notices>(`${about.route}/notices`, wish && post(wish));
    return wish ? api.subscribe(about.seat.secret, wish) : api.notices(about.seat.secret);
  }
  const id = $props.id();
  const lead = $derived('lead' in about ? about.lead : t('notices-lead'));
  const errand = new Errand();
  let notices = $state.raw<Notices>();
  let address = $state(recall<string>('email') ?? '');
  const email = $derived(notices?.subscribed.find(({ by }) => by === 'email'));
  const inChannel = $derived(!!notices?.subscribed.some(({ by }) => by === 'channel'));
  const locale = $derived({
    language: words().language,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });

  /** It is no errand, so that a press that brings the focus back is not taken for a second one. */
  async function glance() {
    if (email?.confirmed === false) notices = await call().catch(() => notices);
  }

  const load = () => errand.run(async () => (notices = await call()));
  const ask = (wish: Subscribe) => errand.run(async () => (notices = await call(wish)));
  void load();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    remember('email', address);
    void ask({ do: 'email', address, locale });
  }

  function stop() {
    remember('email', undefined);
    void ask({ do: 'stop', by: 'email' });
  }

  async function toggle(box: HTMLInputElement) {
    await ask(box.checked ? { do: 'channel', locale } : { do: 'stop', by: 'channel' });
    box.checked = inChannel;
  }

  const timeAfter = (wait: number) =>
    new Date(Date.now() + wait).toLocaleString(words().language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
</script>

<!-- He confirms in another tab. -->
<svelte:window onfocus={glance} />

{#if notices}
  <p class={{ faint: notices.offered.length === 0 }}>
    {notices.offered.length > 0 ? lead : t('notices-none')}
  </p>
  {#if notices.offered.includes('email')}
    <section class="stack">
      <h3 class="caption">{t('notices-email')}</h3>
      {#if !email?.confirmed}
        <label for={id}>{t('notices-address')}</label>
        <form class="row" {onsubmit}>
          <input
            {id}
            type="text"
            inputmode="email"
            autocomplete="email"
            autocapitalize="off"
            spellcheck="false"
            required
            bind:value={address}
          />
          <button class="button primary" aria-busy={errand.busy}>{t('notices-ask')}</button>
        </form>
      {/if}
      <p class={{ good: email?.confirmed }} role="status">
        {#if email}
          {#if email.confirmed}<Icon name="tick" />{/if}
          {t(email.confirmed ? 'notices-confirmed' : 'notices-unconfirmed', {
            address: email.address ?? '',
          })}
        {/if}
      </p>
      {#if email}<p><button class="button" onclick={stop}>{t('notices-stop')}</button></p>{/if}
    </section>
  {/if}
  {#if notices.offered.includes('channel')}
    <section class="stack">
      <h3 class="caption">{t('notices-channel')}</h3>
      <label class="switch">
        <input type="checkbox" checked={inChannel} onchange={(it) => toggle(it.currentTarget)} />
        {t('notices-channel-on')}
      </label>
      <p class="faint">{t('notices-channel-lead')}</p>
    </section>
  {/if}
{:else if !errand.trouble}
  <p class="faint" role="status">{t('loading')}</p>
{/if}
{#if errand.trouble}
  <p class="alarm" role="alert">
    {isLongWait(errand.trouble)
      ? t('notices-too-many', { time: timeAfter(errand.trouble.retry_after_ms) })
      : explain(errand.trouble)}
    {#if !notices}<button class="button" onclick={load}>{t('try-again')}</button>{/if}
  </p>
{/if}

<style>
  section {
    gap: 0.35rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  [type='text'] {
    flex: 1 1 12rem;
    min-width: 0;
  }
  .switch {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding-block: 0.2rem;
  }
  .good {
    color: var(--good);
  }
</style>
