<!-- What a player should know of a battle before he sits down to it. -->
<script lang="ts">
  import { clockInWords } from '../clock/words';
  import type { Vacancy } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import { local, t, words } from '../words/language.svelte';

  const { offer }: { offer: Vacancy } = $props();
  const { terms, seats, scenario } = $derived(offer);
  const umpire = $derived(seats.find(({ side }) => !side));
  const company = $derived(
    seats.flatMap(({ side, name }) =>
      side && name ? `${name} (${local(scenario.armies[side].name)})` : [],
    ),
  );
</script>

<ul aria-label={t('terms')}>
  <li><Icon name="clock" />{t('terms-clock', { clock: clockInWords(terms.clock) })}</li>
  <li>
    <Icon name="people" />
    <span>
      {t(terms.seats.blue + terms.seats.red > 2 ? 'terms-seats' : 'terms-single', terms.seats)}
      {#if company.length > 0}
        {t('terms-seated', { names: new Intl.ListFormat(words().language).format(company) })}
      {/if}
    </span>
  </li>
  {#if offer.side}
    <li>
      <Icon name="eye" />
      {t(
        !terms.umpire ? 'terms-no-umpire' : umpire?.name ? 'terms-named-umpire' : 'terms-an-umpire',
        {
          name: umpire?.name ?? '',
        },
      )}
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.25rem;
  }
  li {
    display: flex;
    gap: 0.5rem;
  }
</style>
