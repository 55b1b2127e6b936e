<script lang="ts">
  import { localeOf } from '../../clock/time';
  import type { Account } from '../../generated';
  import { named, t, words } from '../../words/language.svelte';
  import { clubhouse } from '../api';
  import Listed from '../Listed.svelte';
  import { Listing } from '../listing.svelte';
  import Section from '../Section.svelte';
  import Invitations from './Invitations.svelte';
  import Member from './Member.svelte';
  import { found } from './search';

  const { me }: { me: Account } = $props();
  /** Fewer are found by eye. */
  const MANY = 10;
  const listing = new Listing(clubhouse.members);
  let sought = $state('');
  let chosen = $state<string>();
  const member = $derived(listing.items?.find(({ id }) => id === chosen));
  const roleOf = ({ role }: Account) => named('club-role', role);
  const day = $derived(
    new Intl.DateTimeFormat(localeOf(words().language), { dateStyle: 'medium' }),
  );
</script>

{#if me.role !== 'member'}<Invitations {me} />{/if}

<Section title={t('club-tab-members')}>
  {#snippet tools()}
    {#if sought || (listing.items?.length ?? 0) >= MANY}
      <input
        type="text"
        aria-label={t('club-search')}
        placeholder={t('club-search')}
        bind:value={sought}
      />
    {/if}
  {/snippet}
  <Listed {listing}>
    {#snippet children(all)}
      {const shown = $derived(found(all, sought, roleOf))}
      <p class="faint" role="status">
        {t(sought ? 'club-found' : 'club-count', { count: shown.length, all: all.length })}
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('club-member-name')}</th>
            <th scope="col">{t('club-role')}</th>
            <th scope="col" class="joined">{t('club-joined')}</th>
            {#if me.role === 'owner'}<td></td>{/if}
          </tr>
        </thead>
        <tbody>
          {#each shown as it (it.id)}
            <tr>
              <th scope="row">
                <b><bdi>{it.name}</bdi></b> <bdi class="faint">{it.username}</bdi>
              </th>
              <td>{roleOf(it)}</td>
              <td class="joined faint">{day.format(it.joined)}</td>
              {#if me.role === 'owner'}
                <td class="manage">
                  <button
                    class="button"
                    aria-label="{t('club-manage')}: {it.name}"
                    onclick={() => (chosen = it.id)}
                  >
                    {t('club-manage')}
                  </button>
                </td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/snippet}
  </Listed>
  {#if member}
    <Member {me} {member} onchange={listing.load} onclose={() => (chosen = undefined)} />
  {/if}
</Section>

<style>
  th,
  td {
    text-align: left;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  th b {
    margin-right: 0.4rem;
  }
  .manage {
    padding-right: 0;
    text-align: right;
  }
  @media (width < 600px) {
    .joined {
      display: none;
    }
    th b {
      display: block;
    }
  }
</style>
