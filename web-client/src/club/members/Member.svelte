<!-- What the owner can do about one member: his role, a lost password, and removal. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { instant } from '../../clock/time';
  import type { Account, IssuedLink } from '../../generated';
  import { Errand } from '../../net/errand.svelte';
  import ShareLink from '../../reach/ShareLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { named, t, words } from '../../words/language.svelte';
  import { explain } from '../../words/trouble';
  import { clubhouse } from '../api';
  import { club } from '../club.svelte';
  import Form from '../Form.svelte';
  import { ROLES } from './roles';

  type Props = { me: Account; member: Account; onchange: () => Promise<void>; onclose: () => void };
  const { me, member, onchange, onclose }: Props = $props();
  let role = $state(untrack(() => member.role));
  let link = $state.raw<IssuedLink>();
  let isDoomed = $state(false);
  const [resetting, removing] = [new Errand(), new Errand()];

  /** He may be changing himself. */
  const changed = () => (member.id === me.id ? club.refresh() : onchange());
  const setRole = () => clubhouse.setRole(member.id, role).then(changed);
  const reset = async () => (link = await clubhouse.resetLink(member.id));
  const remove = () => clubhouse.remove(member.id).then(changed).then(onclose);
</script>

<Dialog title={member.name} {onclose}>
  <Form label={t('club-set-role')} done={t('club-saved')} send={setRole}>
    <div role="radiogroup" aria-label={t('club-role')}>
      {#each ROLES as value (value)}
        <label>
          <input type="radio" name="role" {value} bind:group={role} />
          <span>
            <b>{named('club-role', value)}</b>
            <span class="faint">{t(`club-may-${value}`)}</span>
          </span>
        </label>
      {/each}
    </div>
  </Form>

  <h3>{t('club-lost-password')}</h3>
  {#if link}
    <ShareLink hash="#/club/reset/{link.token}" label={t('club-reset-link')} primary />
  {/if}
  <p class="faint">
    {t('club-reset-how', { username: member.username })}
    {#if link}{t('club-link-lasts', { until: instant(link.expires, words().language) })}{/if}
  </p>
  {#if resetting.trouble}<p class="alarm" role="alert">{explain(resetting.trouble)}</p>{/if}
  <p>
    <button class="button" aria-busy={resetting.busy} onclick={() => resetting.run(reset)}>
      {t('club-make-reset')}
    </button>
  </p>

  <h3>{t('club-removal')}</h3>
  <p class={isDoomed ? 'alarm' : 'faint'}>{t('club-removal-lead')}</p>
  {#if removing.trouble}<p class="alarm" role="alert">{explain(removing.trouble)}</p>{/if}
  <div class="row">
    <button class="button" aria-expanded={isDoomed} onclick={() => (isDoomed = !isDoomed)}>
      {t(isDoomed ? 'club-keep' : 'club-remove')}
    </button>
    {#if isDoomed}
      <button class="button primary red" onclick={() => removing.run(remove)}>
        {t('club-remove-sure', { name: member.name })}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  label {
    display: flex;
    gap: 0.4rem;
    align-items: baseline;
    padding: 0.3rem 0;
  }
  label b {
    display: block;
  }
  h3 {
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule);
    font-size: 1.2rem;
  }
</style>
