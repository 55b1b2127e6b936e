<!-- The form of any act: its particulars, the reason that goes on the record, and why it was refused. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Decree } from '../generated';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Bench } from './bench.svelte';
  import { refusalInWords } from './words';

  interface Props {
    bench: Bench;
    narrator: Narrator;
    /** None while the particulars are wanting. */
    decree: Decree | undefined;
    verb: string;
    /** What the reason is called, if it is a question or an answer. */
    asks?: string;
    ondone?: () => void;
    children?: Snippet;
  }

  /** As many characters as the record takes. */
  const LONGEST = 500;

  const { bench, narrator, decree, verb, asks, ondone, children }: Props = $props();
  const opening = $derived(bench.battle.opening?.number);
  let reason = $state('');
  const particulars = $derived(JSON.stringify(decree));
  /** A refusal is shown until the particulars are changed. */
  let refused = $state({ particulars: '', why: '' });
  let busy = $state(false);
  /** A cycle may be resolved while he writes, and the act would fall on a table that he has not seen. */
  let begun = untrack(() => opening);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!decree || busy) return;
    if (begun !== opening && decree.do !== 'answer') {
      [begun, refused] = [opening, { particulars, why: t('act-moved-on') }];
      return;
    }
    [busy, refused] = [true, { particulars, why: '' }];
    const done = ondone;
    const refusal = await bench.session.decree(decree, reason.trim());
    [busy, begun] = [false, bench.battle.opening?.number];
    if (refusal) return void (refused.why = refusalInWords(refusal, narrator));
    reason = '';
    done?.();
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children?.()}
  <label>
    <span class="caption">{asks ?? t('act-reason')}</span>
    <input
      type="text"
      name="reason"
      required
      pattern=".*\S.*"
      maxlength={LONGEST}
      autocomplete="off"
      bind:value={reason}
    />
  </label>
  {#if refused.why && refused.particulars === particulars}<p class="alarm" role="alert">
      {refused.why}
    </p>{/if}
  <p><button class="button large primary" disabled={!decree} aria-busy={busy}>{verb}</button></p>
</form>

<style>
  form {
    gap: 0.6rem;
  }
  form :global(label:has(> .caption)) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }
  form :global(:is(select, input[type='text'], input[type='number'])) {
    min-height: 2.1rem;
  }
  form :global(.fields) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 0.5rem;
  }
  form :global(fieldset) {
    margin: 0;
    padding: 0;
    border: 0;
  }
  form :global(legend) {
    padding: 0;
  }
  form :global(label:has(> [type='checkbox'], > [type='radio'])) {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 1.9rem;
  }
  @media (pointer: coarse) {
    form :global(:is(select, input[type='text'], input[type='number'])),
    form :global(label:has(> [type='checkbox'], > [type='radio'])) {
      min-height: 2.4rem;
    }
  }
</style>
