<script lang="ts">
  import { instant } from '../../clock/time';
  import type { Account, ClubRole, IssuedLink } from '../../generated';
  import { Errand } from '../../net/errand.svelte';
  import ShareLink from '../../reach/ShareLink.svelte';
  import { named, t, words } from '../../words/language.svelte';
  import { explain } from '../../words/trouble';
  import { clubhouse } from '../api';
  import Field from '../Field.svelte';
  import Form from '../Form.svelte';
  import { LONGEST_NOTE } from '../limits';
  import Listed from '../Listed.svelte';
  import { Listing } from '../listing.svelte';
  import Section from '../Section.svelte';
  import { ROLES } from './roles';

  const { me }: { me: Account } = $props();
  const listing = new Listing(clubhouse.invitations);
  const revoking = new Errand();
  let note = $state('');
  let role = $state<ClubRole>('member');
  /** The server keeps only its hash, so it cannot be shown again. */
  let made = $state.raw<IssuedLink & { note: string }>();
  const until = (expires: number) => instant(expires, words().language);

  async function invite() {
    const whom = note.trim();
    made = undefined;
    made = { ...(await clubhouse.invite({ role, note: whom || null })), note: whom };
    // A higher role is given on purpose each time.
    [note, role] = ['', 'member'];
    await listing.load();
  }

  async function revoke(id: string) {
    await clubhouse.revoke(id).finally(listing.load);
    if (made?.id === id) made = undefined;
  }
</script>

<div class="cards">
  <Section card title={t('club-invite')}>
    <Form label={t('club-invite-go')} send={invite}>
      <Field
        label={t('club-invite-note')}
        hint={t('club-invite-note-hint')}
        autocomplete="off"
        maxlength={LONGEST_NOTE}
        bind:value={note}
      />
      {#if me.role === 'owner'}
        <div class="row">
          <label for="role"><b>{t('club-role')}</b></label>
          <select id="role" bind:value={role}>
            {#each ROLES as value (value)}<option {value}>
                {named('club-role', value)}
              </option>{/each}
          </select>
          <small class="faint">{t(`club-may-${role}`)}</small>
        </div>
      {/if}
    </Form>
    {#if made}
      {#if made.note}<b><bdi>{made.note}</bdi></b>{/if}
      <ShareLink hash="#/club/join/{made.token}" label={t('club-invite-link')} primary />
      <p class="faint" role="status">{t('club-link-lasts', { until: until(made.expires) })}</p>
    {/if}
  </Section>

  <Section card title={t('club-unused')}>
    {#if revoking.trouble}<p class="alarm" role="alert">{explain(revoking.trouble)}</p>{/if}
    <Listed {listing} none={t('club-no-invitations')}>
      {#snippet children(invitations)}
        <ul>
          {#each invitations as { id, note, role, by, expires } (id)}
            {const whom = $derived(note ?? t('club-anybody'))}
            <li>
              <p>
                <b><bdi>{whom}</bdi></b> · {named('club-role', role)}
                <small class="faint">
                  {t('club-until', { until: until(expires) })}{#if by}&nbsp;· <bdi>{by}</bdi>{/if}
                </small>
              </p>
              <button
                class="button"
                aria-label="{t('club-revoke')}: {whom}"
                onclick={() => revoking.run(() => revoke(id))}
              >
                {t('club-revoke')}
              </button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Listed>
  </Section>
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 1.1rem;
  }
  ul {
    position: relative;
    max-height: 18rem;
    overflow-y: auto;
  }
  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.35rem 2px;
    border-top: 1px solid var(--rule);
  }
  li p {
    overflow-wrap: anywhere;
  }
  li small {
    display: block;
  }
</style>
