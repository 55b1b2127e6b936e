<!-- The chat: its channels, what has been said in one of them, and a field to answer in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Sitter } from '../battle/sitter.svelte';
  import type { Table } from '../table/table.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import { wordsOf } from './channels';
  import Remarks from './Remarks.svelte';
  import Unread from './Unread.svelte';

  /** As many characters as the server takes. */
  const LONGEST = 500;

  const { session, table }: { session: Sitter; table: Table } = $props();
  const { talk } = $derived(session);
  const { channel, channels } = $derived(talk);
  let visibility = $state<Document['visibilityState']>();
  let field: HTMLInputElement;

  untrack(() => {
    const waiting = talk.unread.at(-1);
    if (waiting && !talk.text) talk.channel = waiting.channel;
  });

  $effect(() => {
    if (visibility === 'visible') talk.markRead(channel);
  });

  /** Once the place is chosen, the words are next. */
  $effect(() => {
    if (talk.mark) field.focus({ preventScroll: true });
  });

  function attach() {
    if (talk.mark) return void (talk.mark = undefined);
    table.toggle('mark');
    talk.isAttaching = !!table.aim;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void talk.say();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="talk">
  {#if channels.length > 1}
    <div class="channels" role="group" aria-label={t('channels')}>
      {#each channels as it (it)}
        <button class="button" aria-pressed={it === channel} onclick={() => (talk.channel = it)}>
          {wordsOf(it, session).name}
          <Unread count={talk.unreadIn(it).length} />
        </button>
      {/each}
    </div>
  {/if}
  {#key channel}<Remarks {session} {table} {channel} />{/key}
  <form {onsubmit}>
    <Tool
      icon="pin"
      type="button"
      label={t('talk-attach')}
      aria-pressed={talk.isAttaching || !!talk.mark}
      onclick={attach}
    />
    <input
      type="text"
      maxlength={LONGEST}
      autocomplete="off"
      enterkeyhint="send"
      aria-label={t('talk-message')}
      placeholder={wordsOf(channel, session).heard}
      bind:this={field}
      bind:value={talk.text}
    />
    <Tool icon="arrow" type="submit" label={t('talk-send')} />
  </form>
</div>

<style>
  .talk {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
    background: var(--paper);
  }
  .channels {
    display: flex;
    gap: 0.25rem;
    padding: 0.4rem 0.6rem 0.2rem;
    font-size: 0.9rem;
  }
  .channels button {
    flex: auto;
    min-height: 2rem;
    padding-inline: 0.3rem;
  }
  form {
    display: flex;
    gap: 0.2rem;
    padding: 0.3rem 0.4rem 0.4rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
