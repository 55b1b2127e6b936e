<!-- A line that is down, and the last refusal. -->
<script lang="ts">
  import { isForgetful } from '../net/storage';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import Banner from './Banner.svelte';
  import type { Sitter } from './sitter.svelte';

  const { session, narrator }: { session: Sitter; narrator?: Narrator } = $props();
  const { outage, trouble } = $derived(session);
  const objection = $derived(trouble && 'objections' in trouble && trouble.objections[0]);
</script>

{#if outage}
  <Banner grave>
    <p><Icon name="warning" /> {outage.code === 'unreachable' ? t('offline') : explain(outage)}</p>
    <button class="button" onclick={session.line.connect}>{t('try-again')}</button>
  </Banner>
{/if}
{#if trouble}
  <Banner grave onclose={() => (session.trouble = undefined)}>
    {explain(trouble)}
    {#if objection && narrator}
      {narrator.unit(objection.unit)}: {narrator.reason(objection.bar)}
    {/if}
  </Banner>
{/if}
{#if isForgetful()}<Banner grave>{t('forgetful')}</Banner>{/if}
