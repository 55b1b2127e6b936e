<!-- What a lot may come to. Each outcome is as likely as any other. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';

  /** As many, and as long, as the record takes. */
  const [MOST, LONGEST] = [36, 100];

  let { outcomes = $bindable() }: { outcomes: string[] } = $props();
</script>

<fieldset>
  <legend class="caption">{t('lot-outcomes')}</legend>
  {#each outcomes.keys() as index (index)}
    <p>
      <input
        type="text"
        required
        maxlength={LONGEST}
        aria-label={t('lot-outcome', { number: index + 1 })}
        bind:value={outcomes[index]}
      />
      <Tool
        type="button"
        icon="close"
        label={t('lot-strike', { number: index + 1 })}
        disabled={outcomes.length <= 2}
        onclick={() => (outcomes = outcomes.toSpliced(index, 1))}
      />
    </p>
  {/each}
  <div class="row">
    <button
      type="button"
      class="button"
      disabled={outcomes.length >= MOST}
      onclick={() => (outcomes = [...outcomes, ''])}
    >
      <Icon name="plus" />{t('lot-more')}
    </button>
    <button type="button" class="button" onclick={() => (outcomes = [...'123456'])}>
      <Icon name="dice" />{t('lot-die')}
    </button>
  </div>
</fieldset>

<style>
  p {
    display: flex;
    gap: 0.3rem;
    margin-bottom: 0.3rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
