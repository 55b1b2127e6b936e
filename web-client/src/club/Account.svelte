<script lang="ts">
  import { untrack } from 'svelte';
  import type { Account } from '../generated';
  import { LANGUAGES } from '../words/catalogue';
  import { speak, t } from '../words/language.svelte';
  import { isLongWait } from '../words/trouble';
  import { clubhouse } from './api';
  import { club } from './club.svelte';
  import { signOut } from './device';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { LONGEST_NAME } from './limits';
  import NewPassword from './NewPassword.svelte';
  import Section from './Section.svelte';
  import Username from './Username.svelte';

  const { me }: { me: Account } = $props();
  let name = $state(untrack(() => me.name));
  let language = $state(untrack(() => LANGUAGES.find((it) => it === me.language) ?? 'en'));
  let [old, chosen] = $state(['', '']);

  async function save() {
    club.hear(await clubhouse.setProfile({ name, language }));
    await speak(language);
  }

  async function change() {
    await clubhouse.changePassword({ old, new: chosen });
    old = chosen = '';
  }
</script>

<div class="cards">
  <Section card title={t('club-profile')}>
    <Form label={t('club-save')} done={t('club-saved')} send={save}>
      <Field
        label={t('club-name')}
        hint={t('club-name-hint')}
        name="name"
        autocomplete="name"
        maxlength={LONGEST_NAME}
        required
        bind:value={name}
      />
      <div class="row" role="radiogroup" aria-label={t('club-language')}>
        <b>{t('club-language')}</b>
        {#each LANGUAGES as value (value)}
          <label lang={value}>
            <input type="radio" name="language" {value} bind:group={language} />
            {t(`club-language-${value}`)}
          </label>
        {/each}
      </div>
    </Form>
  </Section>
  <Section card title={t('club-password')}>
    <Form
      label={t('club-change-password')}
      done={t('club-password-changed')}
      send={change}
      word={(trouble) =>
        (trouble.code === 'wrong-password' && t('club-wrong-old-password')) ||
        (isLongWait(trouble) && t('club-too-many-tries'))}
    >
      <Username value={me.username} readonly />
      <Field
        label={t('club-old-password')}
        type="password"
        name="password"
        autocomplete="current-password"
        autocapitalize="none"
        required
        bind:value={old}
      />
      <NewPassword label={t('club-new-password')} bind:value={chosen} />
    </Form>
  </Section>
  <Section card title={t('club-devices')}>
    <Form label={t('club-sign-out-everywhere')} send={() => signOut(true)}>
      <p class="faint">{t('club-devices-lead')}</p>
    </Form>
  </Section>
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.1rem;
    align-items: start;
  }
  label {
    padding: 0.4rem 0.2rem;
  }
</style>
