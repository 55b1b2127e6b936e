<!-- The tab's title, and a signal when the battle begins to wait for somebody who is not looking. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Sitter } from '../battle/sitter.svelte';
  import { seatName } from '../net/seats';
  import { t } from '../words/language.svelte';
  import { signals } from './signals.svelte';

  const { session, title }: { session: Sitter; title: string } = $props();
  const call = $derived(session.call && t(`call-${session.call}`));
  const unread = $derived(session.talk.unread.length);
  const opening = $derived(session.battle?.opening?.number);
  const lastWord = $derived(session.talk.unread.at(-1));
  const heading = $derived(`${unread ? `(${unread}) ` : ''}${call ? `● ${call} · ` : ''}${title}`);
  let popup: Notification | undefined;
  /** He has just opened the page, and can see for himself. */
  let hasArrived = false;

  function signal(text: () => string) {
    if (!hasArrived || document.hasFocus()) return;
    popup?.close();
    popup = untrack(() => signals.send(title, text(), seatName(session.seat)));
  }

  // Each opening is a call of its own, even when it is in the same words as the last.
  $effect(() => {
    if (opening === undefined || call) signal(() => call ?? t('enemy-over'));
    else popup?.close();
  });

  $effect(() => {
    if (lastWord) signal(() => t('call-remark', { name: session.nameOf(lastWord.seat) }));
  });

  $effect(() => {
    hasArrived = true;
    return () => popup?.close();
  });
</script>

<svelte:head><title>{heading} · Tinfield</title></svelte:head>
<svelte:window onfocus={() => popup?.close()} />
