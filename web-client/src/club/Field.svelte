<!-- A line of text under its label. A password can be shown, so it need not be typed twice. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';

  type Props = HTMLInputAttributes & { label: string; hint?: string; value: string };
  let { label, hint, value = $bindable(), type = 'text', ...rest }: Props = $props();
  const id = $props.id();
  let isShown = $state(false);
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="line">
    <input
      {id}
      type={isShown ? 'text' : type}
      aria-describedby={hint && `${id}-hint`}
      spellcheck="false"
      bind:value
      {...rest}
    />
    {#if type === 'password'}
      <button
        type="button"
        class="tool"
        title={t('club-show')}
        aria-label={t('club-show')}
        aria-pressed={isShown}
        onclick={() => (isShown = !isShown)}
      >
        <Icon name="eye" />
      </button>
    {/if}
  </div>
  {#if hint}<small class="faint" id="{id}-hint">{hint}</small>{/if}
</div>

<style>
  .field {
    display: grid;
    gap: 0.15rem;
  }
  label {
    font-weight: 600;
  }
  .line {
    position: relative;
    display: flex;
    align-items: center;
  }
  input {
    width: 100%;
    padding: 0.45rem 0.6rem;
    border: 1px solid #b5a47c;
    border-radius: 3px;
    background: #fffdf6;
    /* Any smaller, and a phone zooms in on it. */
    font-size: 16px;
  }
  input:read-only {
    background: none;
  }
  input:has(+ button) {
    padding-right: 2.7rem;
  }
  button {
    position: absolute;
    right: 0.15rem;
  }
</style>
