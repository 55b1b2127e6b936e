<!-- The dialog of one act. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SIDES } from '../armies';
  import ClockPicker from '../clock/ClockPicker.svelte';
  import InstantField from '../clock/InstantField.svelte';
  import type { Decree, Ruling, Side, Weather } from '../generated';
  import { standing, titlesOf } from '../log/tries';
  import Dialog from '../ui/Dialog.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Alter from './Alter.svelte';
  import type { Bench, Matter } from './bench.svelte';
  import Outcomes from './Outcomes.svelte';
  import Reasoned from './Reasoned.svelte';

  const props: { bench: Bench; narrator: Narrator; matter: Matter } = $props();
  const { bench, matter } = untrack(() => props);
  const { narrator } = $derived(props);
  const { session, battle } = bench;
  const WEATHERS: Weather[] = ['clear', 'rain', 'mud', 'fog'];

  const name = $derived.by(() => {
    if ('seat' in matter) return session.nameOf(matter.seat);
    return 'unit' in matter ? narrator.unit(matter.unit) : '';
  });
  const titles = $derived(titlesOf(battle.reports));
  const lastFought = standing(battle.reports).findLast(({ closing }) => closing === 'resolution');

  let timed = $state(matter.act === 'deadline');
  let instant = $state(
    matter.act === 'deadline' ? (session.sitting.timing.deadline ?? undefined) : undefined,
  );
  let clock = $state.raw(session.sitting.terms.clock);
  let weather = $state(battle.scenario.weather);
  let side = $state<Side>('blue');
  let message = $state('');
  let outcomes = $state([t('lot-yes'), t('lot-no')]);
  let to = $state(lastFought?.opening.number ?? 1);
  let winner = $state<Side | 'draw'>();
  let lost = $state(true);
  let altered = $state.raw<Ruling>();

  const rule = (ruling?: Ruling): Decree | undefined => ruling && { do: 'rule', ruling };
  const decree = $derived.by((): Decree | undefined => {
    const when = timed ? instant : null;
    switch (matter.act) {
      case 'resume':
      case 'force':
      case 'revoke-tickets':
        return { do: matter.act };
      case 'vacate':
      case 'promote':
        return { do: matter.act, seat: matter.seat };
      case 'pause':
        return when === undefined ? undefined : { do: 'pause', until: when };
      case 'deadline':
        return when === undefined ? undefined : { do: 'deadline', due: when };
      case 'clock':
        return { do: 'clock', clock };
      case 'lot':
        return { do: 'lot', options: outcomes.map((it) => it.trim()) };
      case 'rewind':
        return { do: 'rewind', to };
      case 'weather':
        return rule({ rule: 'weather', weather });
      case 'tell':
        return rule({ rule: 'tell', side, message: message.trim() });
      case 'declare':
        return rule(winner && { rule: 'declare', winner: winner === 'draw' ? null : winner });
      case 'remove':
        return rule({ rule: 'remove', unit: matter.unit, lost });
      case 'reveal':
        return rule({ rule: 'reveal', unit: matter.unit });
      case 'alter':
        return rule(altered);
    }
  });

  function close() {
    if (bench.matter === matter) bench.matter = undefined;
  }

  function done() {
    close();
    if (matter.act === 'lot' || matter.act === 'rewind') bench.pane = 'log';
  }
</script>

<Dialog title={t(`act-${matter.act}`) + (name && `: ${name}`)} onclose={close}>
  <Reasoned
    {bench}
    {narrator}
    {decree}
    verb={t(`act-${matter.act}`)}
    asks={matter.act === 'lot' ? t('lot-question') : undefined}
    ondone={done}
  >
    <p>{t(`act-${matter.act}-lead`)}</p>
    {#if matter.act === 'pause' || matter.act === 'deadline'}
      <label><input type="checkbox" bind:checked={timed} />{t(`act-${matter.act}-timed`)}</label>
      {#if timed}<InstantField bind:at={instant} label={t('act-until')} />{/if}
    {:else if matter.act === 'clock'}
      <ClockPicker bind:clock />
    {:else if matter.act === 'lot'}
      <Outcomes bind:outcomes />
    {:else if matter.act === 'rewind'}
      <label>
        <span class="caption">{t('rewind-to')}</span>
        <select bind:value={to}>
          {#each [...titles.entries()].slice(1).reverse() as [value, title] (value)}
            {const ruled = $derived(battle.reports[value]?.entries[0]?.event)}
            <option {value}>
              {title}{ruled?.event === 'ruled' ? `: ${ruled.reason.slice(0, 40)}` : ''}
            </option>
          {/each}
        </select>
      </label>
    {:else if matter.act === 'weather'}
      <div class="row" role="radiogroup" aria-label={t('act-weather')}>
        {#each WEATHERS as value (value)}
          <label>
            <input type="radio" name="weather" {value} bind:group={weather} />{named(
              'weather',
              value,
            )}
          </label>
        {/each}
      </div>
      <p class="faint">{narrator.event({ event: 'weather-changed', weather })}</p>
    {:else if matter.act === 'tell'}
      <div class="row" role="radiogroup" aria-label={t('act-army')}>
        {#each SIDES as value (value)}
          <label>
            <input type="radio" name="side" {value} bind:group={side} />{narrator.army(value)}
          </label>
        {/each}
      </div>
      <label>
        <span class="caption">{t('tell-message')}</span>
        <input type="text" required maxlength="500" autocomplete="off" bind:value={message} />
      </label>
    {:else if matter.act === 'declare'}
      <div role="radiogroup" aria-label={t('act-declare')}>
        {#each [...SIDES, 'draw'] as const as value (value)}
          <label>
            <input type="radio" name="winner" {value} bind:group={winner} />
            {value === 'draw'
              ? t('declare-draw')
              : t('declare-winner', { army: narrator.army(value) })}
          </label>
        {/each}
      </div>
    {:else if matter.act === 'remove'}
      <label><input type="checkbox" bind:checked={lost} />{t('remove-lost')}</label>
    {:else if matter.act === 'alter'}
      <Alter {bench} unit={matter.unit} onchange={(ruling) => (altered = ruling)} />
    {/if}
  </Reasoned>
</Dialog>

<style>
  .row {
    column-gap: 1.2rem;
  }
</style>
