<!-- Where a one-time link leads: to a new account, or to a new password. -->
<script lang="ts">
  import type { Club } from '../generated';
  import { troubleOf } from '../net/api';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t, words } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { clubhouse } from './api';
  import { club } from './club.svelte';
  import { enter } from './device';
  import Door from './Door.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { LONGEST_NAME } from './limits';
  import { CLUB } from './links';
  import NewPassword from './NewPassword.svelte';
  import Username from './Username.svelte';

  const { token }: { token: string } = $props();
  let asked = $derived(clubhouse.look(token));
  let [name, username, password] = $state(['', '', '']);

  async function arrive(news: Promise<Club>) {
    await enter(await news);
    location.replace(CLUB);
  }

  function signUp() {
    const { language } = words();
    return arrive(clubhouse.signUp({ token, username: username.trim(), name, password, language }));
  }

  const reset = () => arrive(clubhouse.resetPassword({ token, password }));
</script>

{#await asked}
  <Page><Notice waiting text={t('loading')} /></Page>
{:then link}
  {#if link.kind === 'reset'}
    <Door title={t('club-reset')}>
      <p>{t('club-reset-lead')}</p>
      <Form label={t('club-reset-go')} send={reset}>
        <Username value={link.username} readonly />
        <NewPassword label={t('club-new-password')} bind:value={password} />
      </Form>
    </Door>
  {:else}
    {const way = $derived(club.known?.founded ? 'join' : 'found')}
    <Door title={t(`club-${way}-title`)}>
      <p>{t(`club-${way}-lead`, { role: link.role })}</p>
      {#if club.me}<p class="alarm">{t('club-join-again', { name: club.me.name })}</p>{/if}
      <Form label={t(`club-${way}-go`)} send={signUp}>
        <Field
          label={t('club-name')}
          hint={t('club-name-hint')}
          name="name"
          autocomplete="name"
          maxlength={LONGEST_NAME}
          required
          bind:value={name}
        />
        <Username hint={t('club-username-hint')} bind:value={username} />
        <NewPassword label={t('club-password')} bind:value={password} />
      </Form>
    </Door>
  {/if}
{:catch error}
  {const trouble = $derived(troubleOf(error))}
  <Page>
    {#if trouble.code === 'malformed' || trouble.code === 'unknown-link'}
      <Notice text={t('trouble-unknown-link')} />
    {:else}
      <Notice text={explain(trouble)} retry={() => (asked = clubhouse.look(token))} />
    {/if}
  </Page>
{/await}
