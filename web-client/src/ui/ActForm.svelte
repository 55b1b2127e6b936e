<!-- The form of an umpire's or a coordinator's act: its particulars, its reason, and why it was refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    verb: string;
    /** What the reason is called. Without it, none is asked for. */
    asks?: string;
    reason: string;
    refused: string;
    /** The particulars are wanting. */
    disabled?: boolean;
    send: () => Promise<void>;
    oninput?: () => void;
    children?: Snippet;
    /** More buttons. */
    beside?: Snippet;
  }

  /** As many characters as a record or a log takes. */
  const LONGEST = 500;

  let {
    verb,
    asks,
    reason = $bindable(),
    refused,
    disabled,
    send,
    oninput,
    children,
    beside,
  }: Props = $props();
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await send().finally(() => (busy = false));
  }
</script>

<form class="stack" {onsubmit} {oninput}>
  {@render children?.()}
  {#if asks}
    <label>
      <span class="caption">{asks}</span>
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
  {/if}
  {#if refused}<p class="alarm" role="alert">{refused}</p>{/if}
  <p class="row">
    <button class="button large primary" {disabled} aria-busy={busy}>{verb}</button>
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
