<script lang="ts">
  import ClockPicker from '../../clock/ClockPicker.svelte';
  import { DAY, lengthOf, MINUTE } from '../../clock/time';
  import { clockInWords } from '../../clock/words';
  import type { Clock, Pace } from '../../generated';
  import { BOTS } from '../../start/opponents';
  import { named, t, words } from '../../words/language.svelte';

  let { pace = $bindable() }: { pace: Pace } = $props();
  const USUAL: Clock[] = [
    { kind: 'none' },
    ...[1, 2, 3, 5, 7, 14].map((days) => ({
      kind: 'minutes' as const,
      minutes: (days * DAY) / MINUTE,
    })),
  ];
  const offered = new Map([...USUAL, pace.turn].map((it) => [JSON.stringify(it), it]));

  function inWords(clock: Clock) {
    if (clock.kind === 'daily') return clockInWords(clock);
    if (clock.kind === 'none') return t('desk-due-none');
    return lengthOf(clock.minutes * MINUTE, words().language);
  }
</script>

<label>
  <span class="caption">{t('desk-pace-turn')}</span>
  <select
    bind:value={
      () => JSON.stringify(pace.turn), (key) => (pace.turn = offered.get(key) ?? pace.turn)
    }
  >
    {#each offered as [value, clock] (value)}<option {value}>{inWords(clock)}</option>{/each}
  </select>
</label>
<label><input type="checkbox" bind:checked={pace.early} />{t('desk-pace-early')}</label>
<fieldset>
  <legend class="caption">{t('desk-pace-cycle')}</legend>
  <ClockPicker bind:clock={pace.cycle} />
</fieldset>
<label>
  <span class="caption">{t('desk-pace-bot')}</span>
  <select bind:value={pace.bot}>
    {#each new Set([...BOTS, pace.bot]) as value (value)}
      <option {value}>{named('bot', value)}</option>
    {/each}
  </select>
</label>
