<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../words/language.svelte';
  import { isLongWait } from '../words/trouble';
  import { clubhouse } from './api';
  import { enter } from './device';
  import Door from './Door.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import Username from './Username.svelte';

  /** `children` say why he is asked to. */
  const { children }: { children?: Snippet } = $props();
  let [username, password] = $state(['', '']);
  const send = async () => enter(await clubhouse.signIn({ username: username.trim(), password }));
</script>

<Door title={t('club-sign-in')}>
  {@render children?.()}
  <Form
    label={t('club-sign-in')}
    {send}
    word={(trouble) => isLongWait(trouble) && t('club-too-many-tries')}
  >
    <Username bind:value={username} />
    <Field
      label={t('club-password')}
      type="password"
      name="password"
      autocomplete="current-password"
      autocapitalize="none"
      required
      bind:value={password}
    />
  </Form>
  <details>
    <summary>{t('club-forgotten')}</summary>
    <p class="faint">{t('club-forgotten-how')} <code>tinfield member reset USERNAME</code></p>
  </details>
  <p class="faint">{t('club-by-invitation')}</p>
</Door>
