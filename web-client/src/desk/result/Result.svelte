<!-- The dialog in which a battle is given a result, or another one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explainIn } from '../../campaign/refusals';
  import type { CampaignSheet } from '../../generated';
  import { json, troubleOf } from '../../net/api';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words/language.svelte';
  import type { Verdict } from '../matters';
  import type { Office } from '../office.svelte';
  import ResultForm from './ResultForm.svelte';

  type Props = Verdict & { office: Office };
  const props: Props = $props();
  const { office, act, battle } = untrack(() => ({ ...props }));
  const ask = () => json<CampaignSheet>(`${office.season.route}/battles/${battle}/sheet`);
  let asked = $state.raw(ask());
</script>

<Dialog wide title="{t(`desk-act-${act}`)}: {office.battleName(battle)}" onclose={office.close}>
  {#await asked}
    <p class="faint" role="status">{t('loading')}</p>
  {:then { sheet }}
    <ResultForm {office} {act} {sheet} />
  {:catch error}
    <p class="row alarm" role="alert">
      {explainIn(office.season.names, troubleOf(error))}
      <button class="button" onclick={() => (asked = ask())}>{t('try-again')}</button>
    </p>
  {/await}
</Dialog>
