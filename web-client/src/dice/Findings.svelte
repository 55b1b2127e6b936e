<!-- How a record bears on one player's receipts. -->
<script lang="ts">
  import type { ReceiptsCheck } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';

  const { check }: { check: ReceiptsCheck } = $props();

  /** Once a record is rewritten every later receipt contradicts it. */
  const LISTED = 5;
  const { verdict, side, findings, fingerprint } = $derived(check);
  const odd = $derived(findings.filter((it) => !['borne-out', 'not-played'].includes(it.bearing)));
</script>

<div class={['findings', { agree: verdict === 'agree' }]}>
  <b>
    <Icon name={verdict === 'agree' ? 'tick' : 'warning'} />
    {t('receipts-of', { side })}
  </b>
  <p>{t(`agreement-${verdict}`, { count: findings.length })}</p>
  {#if verdict === 'other-key'}<p><code>{fingerprint}</code></p>{/if}
  <ul>
    {#each odd.slice(0, LISTED) as finding (finding)}
      {const { entry, kind, bearing } = finding}
      <li>{t('finding', { entry, kind, bearing: t(`bearing-${bearing}`) })}</li>
    {/each}
    {#if odd.length > LISTED}<li>{t('findings-more', { count: odd.length - LISTED })}</li>{/if}
  </ul>
</div>

<style>
  .findings {
    --tone: var(--alarm);
    padding: 0.4rem 0.7rem;
    border-left: 3px solid var(--tone);
    overflow-wrap: anywhere;
  }
  .agree {
    --tone: var(--good);
  }
  b {
    color: var(--tone);
  }
  li {
    margin-top: 0.3rem;
    font-size: 0.9rem;
  }
  code {
    font-size: 0.85rem;
  }
</style>
