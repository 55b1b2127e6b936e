<!-- The form of any act of the desk's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explainIn } from '../campaign/refusals';
  import { troubleOf } from '../net/api';
  import ActForm from '../ui/ActForm.svelte';
  import { t } from '../words/language.svelte';
  import type { Office } from './office.svelte';

  interface Props {
    office: Office;
    verb: string;
    send: (reason: string) => Promise<unknown>;
    /** Whether a reason is asked for. */
    asks?: boolean;
    reason?: string;
    children?: Snippet;
    /** More buttons. */
    beside?: Snippet;
  }

  let {
    office,
    verb,
    send,
    asks = true,
    reason = $bindable(''),
    children,
    beside,
  }: Props = $props();
  let refused = $state('');

  async function attempt() {
    refused = '';
    await send(reason.trim()).catch((error: unknown) => {
      refused = explainIn(office.season.names, troubleOf(error));
    });
  }
</script>

<ActForm
  {verb}
  asks={asks ? t('desk-reason') : undefined}
  bind:reason
  {refused}
  send={attempt}
  oninput={() => (refused = '')}
  {children}
  {beside}
/>
