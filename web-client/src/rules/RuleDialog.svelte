<script lang="ts">
  import { troubleOf } from '../net/api';
  import Dialog from '../ui/Dialog.svelte';
  import { named, t, words } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { rulebook } from './book';
  import { reading } from './reading.svelte';
  import RuleText from './RuleText.svelte';
</script>

{#if reading.rule}
  <Dialog title={named('rule', reading.rule)} onclose={() => (reading.rule = undefined)}>
    {let book = $derived(rulebook(words()))}
    {#await book}
      <p class="faint" role="status">{t('loading')}</p>
    {:then rules}
      {const entry = $derived(rules.find(({ name }) => name === reading.rule))}
      {#if entry}<RuleText {entry} />{/if}
    {:catch error}
      <p class="alarm" role="alert">{explain(troubleOf(error))}</p>
      <div>
        <button class="button" onclick={() => (book = rulebook(words()))}>{t('try-again')}</button>
      </div>
    {/await}
  </Dialog>
{/if}
