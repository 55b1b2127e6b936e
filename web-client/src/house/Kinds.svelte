<!-- Kinds of terrain: the book's own, changed, and the scenario's. -->
<script lang="ts">
  import type { FormRow, HouseForm, Words } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import { t, words } from '../words/language.svelte';
  import { keyFor, partsOf, valueAt, type Rules } from './overrides';
  import Row from './Row.svelte';

  type Props = { form: HouseForm; rules?: Rules; onset: (key: string, value?: unknown) => void };
  const { form, rules, onset }: Props = $props();

  /** What a kind has where its entry says nothing. */
  const UNSAID: Record<string, string> = { going: 'open', sight: 'clear' };

  const given = $derived(partsOf(valueAt(rules, 'terrain')));
  const standard = $derived(new Map(form.kinds.map((it) => [it.value, it.label])));
  const own = $derived(given.filter((key) => !standard.has(key)));
  let picked = $state('');
  const chosen = $derived(standard.has(picked) || own.includes(picked) ? picked : (own[0] ?? ''));
  let fresh = $state('');

  function nameOf(key: string): { en: string; ru?: string | null } {
    const name = (valueAt(rules, `terrain.${key}.name`) ?? standard.get(key) ?? key) as Words;
    return typeof name === 'string' ? { en: name } : name;
  }
  const labelOf = (key: string) => words().text(nameOf(key));

  function rename(language: 'en' | 'ru', text: string) {
    const names = { ...nameOf(chosen) };
    names[language] = text.trim();
    const { en, ru } = names;
    onset(`terrain.${chosen}.name`, en && ru ? { en, ru } : en || ru || undefined);
  }

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (!fresh.trim()) return;
    picked = keyFor(fresh, [...standard.keys(), ...own]);
    onset(`terrain.${picked}`, { name: fresh.trim(), look: 'scrub', going: 'rough' });
    fresh = '';
  }

  function rowOf({ label, fields }: FormRow): FormRow {
    const field = (it: FormRow['fields'][number]) => {
      const key = `terrain.${chosen}.${it.key}`;
      const unsaid = it.input.type === 'number' ? 0 : null;
      const standard = valueAt(form.standard, key) as typeof it.standard | undefined;
      return { ...it, key, standard: standard ?? unsaid };
    };
    return { label, fields: fields.map(field) };
  }

  const houseValue = (key: string) =>
    valueAt(rules, key) ?? (standard.has(chosen) ? undefined : UNSAID[key.split('.')[2] ?? '']);
</script>

<form class="row" onsubmit={add}>
  <input
    type="text"
    maxlength="200"
    placeholder={t('house-kind-example')}
    aria-label={t('house-kind-new')}
    bind:value={fresh}
  />
  <button class="button"><Icon name="plus" />{t('house-kind-add')}</button>
</form>

<select
  aria-label={t('house-kind-which')}
  value={chosen}
  onchange={(it) => (picked = it.currentTarget.value)}
>
  {#if !chosen}<option value="">{t('house-kind-which')}…</option>{/if}
  {#each [...own, ...standard.keys()] as key (key)}
    <option value={key}>{labelOf(key)}{given.includes(key) ? ' •' : ''}</option>
  {/each}
</select>

{#if chosen}
  {#key chosen}
    <div role="group" aria-label={labelOf(chosen)}>
      {#if !standard.has(chosen)}
        <p class="faint">{t('house-kind-draw')}</p>
        <div class="names">
          {#each ['en', 'ru'] as const as language (language)}
            <label>
              <small class="faint">{t(`house-kind-name-${language}`)}</small>
              <input
                type="text"
                maxlength="200"
                value={nameOf(chosen)[language] ?? ''}
                onchange={(it) => rename(language, it.currentTarget.value)}
              />
            </label>
          {/each}
        </div>
      {/if}
      {#each form.kind.map(rowOf) as row, index (index)}
        <Row row={index ? row : { ...row, label: labelOf(chosen) }} {houseValue} {onset} />
      {/each}
    </div>
  {/key}
  {#if given.includes(chosen)}
    <p>
      <button class="button" onclick={() => onset(`terrain.${chosen}`)}>
        {t(standard.has(chosen) ? 'house-kind-restore' : 'house-kind-remove')}
      </button>
    </p>
  {/if}
{/if}

<style>
  form input {
    flex: 1 1 8rem;
    min-width: 0;
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }
  .names input {
    width: 100%;
  }
</style>
