<script lang="ts">
  import type { Clock } from '../generated';
  import { t, words } from '../words/language.svelte';
  import { lengthOf, MINUTE } from './time';
  import { ownZone } from './words';

  let { clock = $bindable() }: { clock: Clock } = $props();

  const A_DAY = 24 * 60;
  const EVENING = [1, 2, 3, 5, 10, 15, 20, 30, 60];
  const POST = [0.5, 1, 2, 3, 5, 7, 14].map((days) => days * A_DAY);
  const KINDS = {
    none: { kind: 'none' },
    evening: { kind: 'minutes', minutes: 5 },
    post: { kind: 'minutes', minutes: 2 * A_DAY },
    daily: { kind: 'daily', hour: 20, minute: 0, zone: ownZone() },
  } satisfies Record<string, Clock>;

  const kind = $derived(
    clock.kind !== 'minutes' ? clock.kind : clock.minutes < A_DAY / 2 ? 'evening' : 'post',
  );
  const padded = (count: number) => String(count).padStart(2, '0');

  function setHour({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
    const [hour = 0, minute = 0] = value.split(':').map(Number);
    if (value && clock.kind === 'daily') clock = { ...clock, hour, minute };
  }
</script>

<div class="row">
  <select aria-label={t('clock')} bind:value={() => kind, (chosen) => (clock = KINDS[chosen])}>
    {#each Object.keys(KINDS) as name (name)}
      <option value={name}>{t(`clock-kind-${name}`)}</option>
    {/each}
  </select>
  {#if clock.kind === 'minutes'}
    {const { minutes } = $derived(clock)}
    {const offered = $derived(new Set([...(kind === 'post' ? POST : EVENING), minutes]))}
    <select
      aria-label={t('clock-length')}
      bind:value={() => minutes, (minutes) => (clock = { kind: 'minutes', minutes })}
    >
      {#each offered as value (value)}
        <option {value}>{lengthOf(value * MINUTE, words().language)}</option>
      {/each}
    </select>
  {:else if clock.kind === 'daily'}
    <input
      class="button"
      type="time"
      aria-label={t('clock-hour')}
      value="{padded(clock.hour)}:{padded(clock.minute)}"
      oninput={setHour}
    />
    <span class="faint">{clock.zone.replaceAll('_', ' ')}</span>
  {/if}
</div>
<small class="faint">{t(`clock-lead-${clock.kind}`)}</small>
