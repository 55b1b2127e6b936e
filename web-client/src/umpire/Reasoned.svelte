<!-- The form of any decree. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Decree } from '../generated';
  import ActForm from '../ui/ActForm.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Bench } from './bench.svelte';
  import { refusalInWords } from './words';

  interface Props {
    bench: Bench;
    narrator: Narrator;
    /** None while the particulars are wanting. */
    decree: Decree | undefined;
    verb: string;
    /** What the reason is called, if it is a question or an answer. */
    asks?: string;
    ondone?: () => void;
    children?: Snippet;
  }

  const { bench, narrator, decree, verb, asks, ondone, children }: Props = $props();
  const opening = $derived(bench.battle.opening?.number);
  let reason = $state('');
  const particulars = $derived(JSON.stringify(decree));
  /** A refusal is shown until the particulars are changed. */
  let refused = $state({ particulars: '', why: '' });
  /** A cycle may be resolved while he writes, and the act would fall on a table that he has not seen. */
  let begun = untrack(() => opening);

  async function send() {
    if (!decree) return;
    if (begun !== opening && decree.do !== 'answer') {
      [begun, refused] = [opening, { particulars, why: t('act-moved-on') }];
      return;
    }
    refused = { particulars, why: '' };
    const done = ondone;
    const refusal = await bench.session.decree(decree, reason.trim());
    begun = bench.battle.opening?.number;
    if (refusal) return void (refused.why = refusalInWords(refusal, narrator));
    reason = '';
    done?.();
  }
</script>

<ActForm
  {verb}
  asks={asks ?? t('act-reason')}
  bind:reason
  refused={refused.particulars === particulars ? refused.why : ''}
  disabled={!decree}
  {send}
  {children}
/>
