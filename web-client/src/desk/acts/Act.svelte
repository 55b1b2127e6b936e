<!-- The dialog of an act that needs no preview: those of time, of where a battle is fought, and the end. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignRuling } from '../../generated';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words/language.svelte';
  import type { Plain } from '../matters';
  import type { Office } from '../office.svelte';
  import Reasoned from '../Reasoned.svelte';
  import { awaitedIn, listed } from '../words';
  import Due from './Due.svelte';
  import PaceFields from './PaceFields.svelte';

  const props: { office: Office; matter: Plain } = $props();
  const { office, matter } = untrack(() => ({ ...props }));
  /** As it opens, so that a turn which is played meanwhile is not followed by another. */
  const { page, names } = office.season;
  const turn = page.card.turn + 1;
  const battle = $derived('battle' in matter ? office.battleName(matter.battle) : '');
  const verb = $derived(t(`desk-act-${matter.act}`));
  const awaited = $derived(office.desk ? awaitedIn(office.desk) : []);
  const running = $derived(office.desk?.running ?? 0);

  const was = 'battle' in matter ? (page.battles[matter.battle]?.due ?? null) : page.card.deadline;
  let due = $state(was);
  let pace = $state(structuredClone(page.pace));

  function ruling(): CampaignRuling {
    switch (matter.act) {
      case 'begin':
      case 'end':
        return { do: matter.act };
      case 'resolve':
        return { do: 'resolve', turn };
      case 'deadline':
        return { do: 'deadline', due };
      case 'pace':
        return { do: 'pace', pace };
      case 'extend':
        return { do: 'extend', battle: matter.battle, due };
      default:
        return { do: 'venue', battle: matter.battle, venue: matter.act };
    }
  }

  const send = (reason: string) =>
    office.rule(ruling(), reason, t(`desk-done-${matter.act}`, { battle, turn: names.turn(turn) }));
</script>

<Dialog title={verb + (battle && `: ${battle}`)} onclose={office.close}>
  <Reasoned {office} {verb} asks={page.card.stage !== 'lobby'} {send}>
    <p>{t(`desk-act-${matter.act}-lead`)}</p>
    {#if matter.act === 'deadline' || matter.act === 'extend'}
      <Due {was} bind:due />
    {:else if matter.act === 'pace'}
      <PaceFields bind:pace />
    {:else if matter.act === 'resolve'}
      {#if awaited.length > 0}
        <p class="alarm">{t('desk-resolve-awaited', { names: listed(awaited) })}</p>
      {/if}
      {#if running > 0}<p class="alarm">{t('desk-resolve-running', { running })}</p>{/if}
    {:else if matter.act === 'end' && running > 0}
      <p class="alarm">{t('desk-end-running', { running })}</p>
    {/if}
  </Reasoned>
</Dialog>
