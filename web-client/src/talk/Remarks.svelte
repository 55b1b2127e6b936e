<!-- What has been said in one channel. It follows the newest, unless an older one is being read. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Sitter } from '../battle/sitter.svelte';
  import { now } from '../clock/now';
  import { DAY, instant, localeOf } from '../clock/time';
  import type { Channel, Mark, ChatRemark } from '../generated';
  import type { Table } from '../table/table.svelte';
  import { titleOf } from '../team/titles';
  import Icon from '../ui/Icon.svelte';
  import { t, words } from '../words/language.svelte';

  const { session, table, channel }: { session: Sitter; table: Table; channel: Channel } = $props();
  const { talk, sitting } = $derived(session);
  const remarks = $derived(talk.remarksIn(channel));
  const newest = $derived(remarks.at(-1));
  let isFollowing = true;

  function follow(list: HTMLElement) {
    if (newest?.seat === session.seat.seat || isFollowing) list.scrollTop = list.scrollHeight;
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    isFollowing = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  }

  function timeOf({ at }: ChatRemark) {
    const day = untrack(now) - at > DAY / 2 ? ({ day: 'numeric', month: 'short' } as const) : {};
    return new Date(at).toLocaleString(localeOf(words().language), {
      ...day,
      hour: 'numeric',
      minute: '2-digit',
    });
  }

  function show(remark: ChatRemark, mark: Mark) {
    const at = mark.to ?? mark.from;
    if (!table.camera.shows(at)) table.look(table.camera.centredOn(at));
    talk.pin({ ...remark, mark });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="log" aria-label={t('pane-talk')} tabindex="0" {onscroll} {@attach follow}>
  {#if talk.hasEarlier(channel)}
    <button class="button" onclick={() => talk.fetchEarlier(channel)}>{t('talk-earlier')}</button>
  {/if}
  {#each remarks as remark (remark.number)}
    {const seated = $derived(session.seated(remark.seat))}
    {const title = $derived(titleOf(seated, sitting, table.scenario))}
    <p class={seated?.side}>
      <time class="faint" title={instant(remark.at, words().language)}>{timeOf(remark)}</time>
      <!-- Anyone may call himself the umpire, so the real one is marked. -->
      {#if !seated?.side}<span class="caption">{title}</span>{/if}
      {#if seated?.side ?? remark.name}<b {title}><bdi>{remark.name ?? title}</bdi></b>{/if}
      <bdi>{remark.text}</bdi>
      {#if remark.mark}
        {const { mark } = $derived(remark)}
        <button class="mark" onclick={() => mark && show(remark, mark)}>
          <Icon name="pin" />{t('talk-show')}
        </button>
      {/if}
    </p>
  {:else}
    <p class="faint">{t('talk-empty')}</p>
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.2rem 0.9rem;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: 0.93rem;
  }
  p {
    padding: 0.15rem 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--coat);
  }
  .caption {
    padding: 0 0.3rem;
    border-radius: 3px;
    color: var(--cream);
    background: var(--ink);
  }
  time {
    float: right;
    margin: 0.15rem 0 0 0.5rem;
    font-size: 0.78rem;
  }
  .mark {
    white-space: nowrap;
    text-decoration: underline dotted;
  }
</style>
