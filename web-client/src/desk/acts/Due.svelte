<!-- A deadline: so many days later, at a set time, or none. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import InstantField from '../../clock/InstantField.svelte';
  import { now } from '../../clock/now';
  import { DAY, instant, lengthOf, MINUTE } from '../../clock/time';
  import { t, words } from '../../words/language.svelte';

  let { was, due = $bindable() }: { was: number | null; due: number | null } = $props();
  const DAYS = [1, 3, 7];
  const from = untrack(() => Math.max(was ?? 0, Math.ceil(now() / MINUTE) * MINUTE));
  const { language } = $derived(words());

  let choice = $state<number | 'at' | 'none'>(3);
  let at = $state<number | undefined>(from + DAY);
  $effect(() => {
    due = choice === 'none' ? null : choice === 'at' ? (at ?? null) : from + choice * DAY;
  });
</script>

<fieldset>
  <legend class="caption">
    {was ? t('desk-due-was', { at: instant(was, language) }) : t('desk-due')}
  </legend>
  {#each DAYS as value (value)}
    <label>
      <input type="radio" name="due" {value} bind:group={choice} />
      +{lengthOf(value * DAY, language)}
      <span class="faint">{instant(from + value * DAY, language)}</span>
    </label>
  {/each}
  {#each ['at', 'none'] as value (value)}
    <label>
      <input type="radio" name="due" {value} bind:group={choice} />{t(`desk-due-${value}`)}
    </label>
  {/each}
</fieldset>
{#if choice === 'at'}<InstantField bind:at label={t('desk-due')} />{/if}
