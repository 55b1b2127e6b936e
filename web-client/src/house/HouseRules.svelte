<!-- The editor's panel: the book's own tables, with a field for each value. -->
<script lang="ts">
  import type { BookName, FormRule, HouseForm } from '../generated';
  import { json, troubleOf } from '../net/api';
  import Tool from '../ui/Tool.svelte';
  import { t, words } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Kinds from './Kinds.svelte';
  import { keysOf, same, valueAt, withValue, type Rules } from './overrides';
  import Row from './Row.svelte';

  type Props = {
    book: BookName;
    rules: Rules | undefined;
    onchange: (rules: Rules | undefined) => void;
  };
  const { book, rules, onchange }: Props = $props();

  // A route of its own, so that a change to the scenario that keeps its book asks for nothing.
  const route = $derived(`house-rules/${book}?language=${words().language}`);
  let asked = $derived(json<HouseForm>(route));
  let sought = $state('');
  const opened = $state<Record<string, boolean>>({});

  const plain = (text: string) => text.toLowerCase().replaceAll('ё', 'е');
  const houseValue = (key: string) => valueAt(rules, key);
  const fieldsOf = ({ tables }: FormRule) =>
    tables.flatMap(({ rows }) => rows.flatMap((it) => it.fields));
  const changesIn = (rule: FormRule) =>
    fieldsOf(rule).filter(({ key, standard }) => !same(houseValue(key) ?? standard, standard))
      .length;

  /** Only the rows that have every word that is sought. */
  function narrowed(rule: FormRule): FormRule {
    const wanted = plain(sought).split(' ');
    const tables = rule.tables.map(({ title, rows }) => ({
      title,
      rows: rows.filter(({ label, fields }) => {
        const text = plain([rule.title, title, label, ...fields.map((it) => it.label)].join(' '));
        return wanted.every((word) => text.includes(word));
      }),
    }));
    return { ...rule, tables: tables.filter(({ rows }) => rows.length > 0) };
  }

  /** What a file has given that no field shows. */
  function others(form: HouseForm): string[] {
    const offered = form.rules.flatMap(fieldsOf).map(({ key }) => `${key}.`);
    const isOffered = (key: string) => offered.some((it) => it.startsWith(`${key}.`));
    return keysOf(rules).filter((key) => !key.startsWith('terrain.') && !isOffered(key));
  }
</script>

{#await asked}
  <p class="faint" role="status">{t('loading')}</p>
{:then form}
  {const onset = (key: string, value?: unknown) =>
    onchange(withValue(rules, form.standard, key, value))}
  {const found = $derived(form.rules.map(narrowed).filter(({ tables }) => tables.length > 0))}
  <div class="stack">
    <p class="faint">{t('house-lead')}</p>
    <section class="stack" aria-label={t('house-terrain')}>
      <h3>{t('house-terrain')}</h3>
      <Kinds {form} {rules} {onset} />
    </section>

    <h3>{t('house-tables')}</h3>
    <input
      type="text"
      placeholder={t('house-search')}
      aria-label={t('house-search')}
      bind:value={sought}
    />
    <div>
      {#each found as rule (rule.name)}
        {const changes = $derived(changesIn(rule))}
        {const open = $derived(opened[rule.name] ?? sought.trim().length > 2)}
        <details {open}>
          <summary
            onclick={(event) => {
              event.preventDefault();
              opened[rule.name] = !open;
            }}
          >
            {rule.title}
            {#if changes}<b>{t('house-changed', { count: changes })}</b>{/if}
          </summary>
          {#if open}
            {#each rule.tables as { title, rows } (rows[0]?.fields[0]?.key)}
              <div class="table" role="group" aria-label={title}>
                <p class="caption">{title}</p>
                {#each rows as row (row.fields[0]?.key)}<Row {row} {houseValue} {onset} />{/each}
              </div>
            {/each}
          {/if}
        </details>
      {:else}
        <p class="faint" role="status">{t('house-none-found')}</p>
      {/each}
    </div>

    {#each others(form) as key, index (key)}
      {#if index === 0}<h3>{t('house-others')}</h3>{/if}
      <p class="other">
        <code>{key} = {JSON.stringify(houseValue(key))}</code>
        <Tool icon="close" label={t('house-remove', { key })} onclick={() => onset(key)} />
      </p>
    {/each}
    {#if rules}
      <p><button class="button" onclick={() => onchange(undefined)}>{t('house-clear')}</button></p>
    {/if}
  </div>
{:catch error}
  <p class="alarm" role="alert">{explain(troubleOf(error))}</p>
  <p><button class="button" onclick={() => (asked = json(route))}>{t('try-again')}</button></p>
{/await}

<style>
  .stack {
    gap: 0.6rem;
  }
  h3 {
    margin-top: 0.4rem;
    font-size: 1.2rem;
  }
  details {
    border-top: 1px solid var(--rule);
  }
  summary {
    padding: 0.45rem 0;
  }
  summary b {
    float: right;
    padding: 0 0.4rem;
    border-radius: 3px;
    font-size: 0.85rem;
    background: #f9e6b3;
  }
  .table {
    margin-bottom: 0.6rem;
    font-size: 0.95rem;
  }
  .other {
    display: flex;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
</style>
