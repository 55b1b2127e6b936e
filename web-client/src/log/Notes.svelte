<!-- What was noted in the record while orders were open, and whose time ran out. -->
<script lang="ts">
  import { localeOf } from '../clock/time';
  import type { Report } from '../generated';
  import { words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { latenessInWords, noticeInWords } from './rulings';

  type Props = Pick<Report, 'notices' | 'late'> & { narrator: Narrator };
  const { notices = [], late, narrator }: Props = $props();
  const lateness = $derived(latenessInWords({ late }, narrator));
  const timeOf = (at: number) =>
    new Date(at).toLocaleString(localeOf(words().language), {
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    });
</script>

{#if notices.length + lateness.length > 0}
  <ul>
    {#each notices as notice (notice.entry)}
      <li>
        {noticeInWords(notice, narrator, notices)}
        <small class="faint">{timeOf(notice.at)}</small>
      </li>
    {/each}
    {#each lateness as line, index (index)}<li>{line}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    margin: 0.25rem 0;
    padding-left: 0.6rem;
    border-left: 3px solid var(--gold);
    font-size: 0.95rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  li {
    padding: 0.15rem 0;
  }
  small {
    white-space: nowrap;
  }
</style>
