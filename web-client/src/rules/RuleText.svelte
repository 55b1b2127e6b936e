<script lang="ts">
  import type { RuleEntry } from '../generated';
  import { named } from '../words/language.svelte';
  import Mark from './Mark.svelte';

  const { entry }: { entry: RuleEntry } = $props();
</script>

<code class="faint">{entry.name}</code>
{#each entry.paragraphs as { origin, text } (origin)}
  <p><Mark {origin} /> {text}</p>
{/each}
{#each entry.tables as table (table)}
  {const origins = $derived(new Set(table.rows.flat().flatMap(({ origin }) => origin ?? [])))}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a wide table is scrolled with the arrows) -->
  <div role="group" aria-label={table.title} tabindex={table.head.length > 3 ? 0 : undefined}>
    <table>
      <caption>
        <b>{table.title}</b>
        {#each origins as origin (origin)}
          <small class={origin}>{named('origin', origin)}</small>
        {/each}
      </caption>
      {#if table.head.length > 0}<thead>
          <tr>
            {#each table.head as text, column (column)}<th>{text}</th>{/each}
          </tr>
        </thead>{/if}
      <tbody>
        {#each table.rows as row (row)}
          <tr>
            {#each row as cell (cell)}
              <td>
                <span class={cell.origin} title={cell.origin && named('mark', cell.origin)}>
                  {cell.text}
                </span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/each}

<style>
  p {
    font-size: 1.05rem;
    line-height: 1.45;
  }
  code {
    font-size: 0.8rem;
  }
  div {
    overflow-x: auto;
  }
  table {
    min-width: 60%;
    font-size: 0.93rem;
  }
  caption {
    padding: 0.3rem 0;
    border-bottom: 2px solid var(--ink);
    text-align: left;
  }
  small {
    float: right;
    margin-left: 0.7rem;
  }
  th {
    font-weight: 400;
    color: var(--faint);
  }
  .printed {
    font-weight: 600;
  }
  .house {
    color: #7a5a1c;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
</style>
