<!-- An act in two steps: its particulars, and then what it would change and the reason for it. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { CampaignRuling, RulingPreview } from '../../generated';
  import { troubleOf } from '../../net/api';
  import { t } from '../../words/language.svelte';
  import type { Office } from '../office.svelte';
  import Reasoned from '../Reasoned.svelte';
  import Changes from './Changes.svelte';

  interface Props {
    office: Office;
    /** None while the particulars are wanting. */
    ruling: CampaignRuling | undefined;
    verb: string;
    outcome: string;
    ondone?: () => void;
    children: Snippet;
  }

  const { office, ruling, verb, outcome, ondone, children }: Props = $props();
  /** What is ruled is what was previewed, whatever the form has come to hold since. */
  let seen = $state.raw<{ ruling: CampaignRuling; preview: RulingPreview }>();
  let isRenewed = $state(false);
  let reason = $state('');
  let form: HTMLElement;

  async function look(ruling?: CampaignRuling) {
    if (ruling) seen = { ruling, preview: await office.preview(ruling) };
  }

  async function rule() {
    if (!seen) return;
    const [{ ruling, preview }, done] = [seen, ondone];
    try {
      await office.rule(ruling, reason.trim(), outcome, preview.version);
      done?.();
    } catch (error) {
      const trouble = troubleOf(error);
      if (trouble.code !== 'campaign' || trouble.why.code !== 'stale-preview') throw error;
      await look(ruling);
      isRenewed = true;
    }
  }

  async function back() {
    [seen, isRenewed] = [undefined, false];
    await tick();
    form.querySelector<HTMLElement>('input, select, button')?.focus();
  }
</script>

<div hidden={!!seen} bind:this={form}>
  <Reasoned
    {office}
    verb={t('desk-preview')}
    asks={false}
    send={() => look($state.snapshot(ruling))}
  >
    {@render children()}
  </Reasoned>
</div>
{#if seen}
  <Reasoned {office} {verb} bind:reason send={rule}>
    <h3 tabindex="-1" {@attach (it) => it.focus()}>{t('desk-changes')}</h3>
    <Changes preview={seen.preview} names={office.season.names} />
    {#if isRenewed}<p class="alarm" role="alert">{t('desk-renewed')}</p>{/if}
    {#snippet beside()}
      <button class="button large" type="button" onclick={back}>{t('desk-back')}</button>
    {/snippet}
  </Reasoned>
{/if}

<style>
  h3 {
    font-size: 1.25rem;
    outline: 0;
  }
</style>
