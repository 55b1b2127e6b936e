<!-- The form of any act: its particulars, the reason that goes in the log, and why it was refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explainIn } from '../campaign/refusals';
  import { troubleOf } from '../net/api';
  import { t } from '../words/language.svelte';
  import type { Office } from './office.svelte';

  interface Props {
    office: Office;
    verb: string;
    send: (reason: string) => Promise<unknown>;
    /** Whether a reason is asked for. */
    asks?: boolean;
    reason?: string;
    children?: Snippet;
    /** More buttons. */
    beside?: Snippet;
  }

  /** As many characters as the log takes. */
  const LONGEST = 500;

  let {
    office,
    verb,
    send,
    asks = true,
    reason = $bindable(''),
    children,
    beside,
  }: Props = $props();
  let refused = $state('');
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    [busy, refused] = [true, ''];
    await send(reason.trim()).catch((error: unknown) => {
      refused = explainIn(office.season.names, troubleOf(error));
    });
    busy = false;
  }
</script>

<form class="stack" {onsubmit} oninput={() => (refused = '')}>
  {@render children?.()}
  {#if asks}
    <label>
      <span class="caption">{t('desk-reason')}</span>
      <input
        type="text"
        required
        pattern=".*\S.*"
        maxlength={LONGEST}
        autocomplete="off"
        bind:value={reason}
      />
    </label>
  {/if}
  {#if refused}<p class="alarm" role="alert">{refused}</p>{/if}
  <p class="row">
    <button class="button large primary" aria-busy={busy}>{verb}</button>
    {@render beside?.()}
  </p>
</form>

<style>
  form {
    gap: 0.7rem;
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
    min-width: 0;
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
