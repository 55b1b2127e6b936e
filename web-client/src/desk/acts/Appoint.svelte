<!-- The dialog in which somebody is given a seat, or an office. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isSameSeat } from '../../campaign/names';
  import { clubhouse } from '../../club/api';
  import type { Account, CampaignRuling } from '../../generated';
  import { troubleOf, type Trouble } from '../../net/api';
  import Dialog from '../../ui/Dialog.svelte';
  import { t, words } from '../../words/language.svelte';
  import { explain } from '../../words/trouble';
  import type { Appointment } from '../matters';
  import type { Office } from '../office.svelte';
  import Reasoned from '../Reasoned.svelte';

  const props: { office: Office; matter: Appointment } = $props();
  const { office, matter } = untrack(() => ({ ...props }));
  const { page, names } = office.season;
  const isLobby = page.card.stage === 'lobby';
  const seat = 'seat' in matter ? matter.seat : undefined;
  const act = seat && isLobby ? 'seat' : matter.act;
  const verb = $derived(t(`desk-act-${act}`));

  let members = $state.raw<Account[]>([]);
  let trouble = $state.raw<Trouble>();
  clubhouse.members().then(
    (all) => (members = all.toSorted((a, b) => a.name.localeCompare(b.name, words().language))),
    (error: unknown) => (trouble = troubleOf(error)),
  );

  /** A member's id, or one of the `others`. */
  let chosen = $state('');
  let owns = $state(false);
  const others = { substitute: ['bot', 'vacant'], deputy: ['nobody'], coordinator: [] }[matter.act];
  const member = $derived(members.find(({ id }) => id === chosen));
  const isInformed = $derived(!!seat && !!office.desk?.informed.includes(chosen));
  const seats = new Map(page.seats.map((it) => [it.member?.id, it.seat]));

  function ruling(): CampaignRuling {
    if (matter.act === 'coordinator') return { do: 'coordinator', member: chosen };
    if (!seat) return { do: 'deputy', member: member?.id ?? null };
    const player = member ? { member: member.id } : chosen === 'bot' ? 'bot' : 'vacant';
    return { do: 'substitute', seat, player, informed: isInformed && owns };
  }

  function send(reason: string) {
    const args = { name: member?.name ?? t(`desk-${chosen}`), seat: seat ? names.seat(seat) : '' };
    return office.rule(ruling(), reason, t(`desk-done-${matter.act}`, args));
  }
</script>

<Dialog title={verb + (seat ? `: ${names.seat(seat)}` : '')} onclose={office.close}>
  <Reasoned {office} {verb} asks={!isLobby} {send}>
    <p>{t(`desk-act-${act}-lead`)}</p>
    {#if trouble}<p class="alarm" role="alert">{explain(trouble)}</p>{/if}
    <label>
      <span class="caption">{t('desk-who')}</span>
      <select required bind:value={chosen}>
        <option value="" disabled>{t('desk-choose')}</option>
        {#each others as value (value)}<option {value}>{t(`desk-${value}`)}</option>{/each}
        {#each members as { id, name } (id)}
          {const his = $derived(seats.get(id))}
          <option value={id} disabled={!!his && isSameSeat(his, seat)}>
            {his ? `${name} (${names.seat(his)})` : name}
          </option>
        {/each}
      </select>
    </label>
    {#if isInformed}
      <label>
        <input type="checkbox" required bind:checked={owns} />
        {t('desk-informed', { name: member?.name ?? '' })}
      </label>
    {/if}
  </Reasoned>
</Dialog>
