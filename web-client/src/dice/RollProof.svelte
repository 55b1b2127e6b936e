<!-- One roll from its numbers to its result, with its dice thrown again in this browser. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import type { Roll } from '../generated';
  import Terms from '../log/Terms.svelte';
  import RuleLink from '../rules/RuleLink.svelte';
  import Icon from '../ui/Icon.svelte';
  import { named, t } from '../words/language.svelte';
  import { addressOf, proofOf, type DiceSource } from './check';
  import Die from './Die.svelte';
  import { read, succeeded } from './throws';

  /** `brief` leaves out the modifiers and the rule, for a page that shows them already. */
  type Props = { roll: Roll; source: DiceSource; brief?: boolean };
  const { roll, source, brief = false }: Props = $props();

  const { test, faces } = $derived(roll);
  const proof = $derived.by(() => {
    try {
      return proofOf(roll, source);
    } catch {
      // A share or a nonce that is not even hexadecimal gives no dice at all.
      return { share: '', key: '', faces: [], isTrue: false };
    }
  });
  const values = $derived(faces.map((face) => read(test.throw, face)));
</script>

{#snippet dice(all: number[])}
  <span class="dice">
    {#each all as face, die (die)}<Die value={face} />{/each}
  </span>
{/snippet}

<div class="proof">
  <dl>
    <dt>{t('proof-faces')}</dt>
    <dd>
      {@render dice(faces)}
      {named('throw', test.throw)}{#if values.join() !== faces.join()},
        {t('proof-read', { values: values.join(' + ') })}{/if}
    </dd>
    {#if !brief}
      {#if test.modifiers.length > 0 || test.courage || typeof test.needs === 'number'}
        <dt>{t('proof-modifiers')}</dt>
        <dd><Terms {test} /></dd>
      {/if}
      <dt>{t('proof-total')}</dt>
      <dd>
        <b>{roll.total}</b>{#if typeof test.needs === 'number'},
          {t(succeeded(roll) ? 'proof-enough' : 'proof-short')}{/if}
      </dd>
      <dt>{t('proof-rule')}</dt>
      <dd><RuleLink rule={test.rule} origin={test.origin} /></dd>
    {/if}
    <dt>{t('proof-address')}</dt>
    <dd><code>{addressOf(roll)}</code></dd>
    <dt>{t(roll.sealed ? 'proof-sealed-key' : 'proof-open-key')}</dt>
    {#if proof}
      <dd><code>{proof.key}</code></dd>
      <dt>{t('proof-again')}</dt>
      <dd>
        {@render dice(proof.faces)}
        <b class={proof.isTrue ? 'good' : 'alarm'}>
          <Icon name={proof.isTrue ? 'tick' : 'warning'} />
          {t(proof.isTrue ? 'proof-same' : 'proof-differs')}
        </b>
      </dd>
    {:else}
      <dd>{t('proof-waiting')}</dd>
    {/if}
  </dl>
  {#if proof}
    <details>
      <summary class="faint">{t('proof-making')}</summary>
      <dl>
        <dt>{t('proof-battle')}</dt>
        <dd><code>{source.battle}</code></dd>
        <dt>{t('proof-opening')}</dt>
        <dd><code>{source.opening}</code></dd>
        <dt>{t('proof-share')}</dt>
        <dd><code>{proof.share}</code></dd>
        {#each SIDES as side (side)}
          <dt>{t('proof-nonce', { side })}</dt>
          <dd><code>{source.nonces[side]}</code></dd>
        {/each}
      </dl>
    </details>
  {/if}
</div>

<style>
  .proof {
    font-size: 0.9rem;
  }
  dl {
    display: grid;
    grid-template-columns: minmax(min-content, 6.5rem) minmax(0, 1fr);
    gap: 0.25rem 0.7rem;
    align-items: baseline;
    margin: 0;
  }
  dt {
    color: var(--faint);
  }
  dd {
    margin: 0;
  }
  code {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
  summary {
    padding: 0.35rem 0;
  }
  .dice {
    display: inline-flex;
    gap: 2px;
    vertical-align: -4px;
  }
  .good {
    color: var(--good);
  }
</style>
