<script lang="ts">
  import type { Account } from '../generated';
  import Later from '../ui/Later.svelte';
  import { t, withWords } from '../words/language.svelte';
  import { ownBattles } from './summaries';
  import Battles from './Battles.svelte';
  import Campaigns from './Campaigns.svelte';
  import { club } from './club.svelte';
  import { MEMBERS, SETTINGS } from './links';
  import { Listing } from './listing.svelte';
  import Section from './Section.svelte';

  const { me }: { me: Account } = $props();
  const own = new Listing(ownBattles);
</script>

{#if me.role === 'owner' && !club.known?.name}
  <Section card title={t('club-first-steps')}>
    <div class="row">
      <a class="button large" href={SETTINGS}>{t('club-step-name')}</a>
      <a class="button large" href={MEMBERS}>{t('club-step-invite')}</a>
    </div>
  </Section>
{/if}
<Later part={withWords(import('../desk/ClubDesk.svelte'), 'desk')} props={{}} />
<Campaigns {me} battles={own.items ?? []} />
<Battles {own} />
