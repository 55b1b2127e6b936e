<!-- What the owner decides for the whole club. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Club } from '../generated';
  import { t } from '../words/language.svelte';
  import { clubhouse } from './api';
  import { club } from './club.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { LONGEST_CLUB_NAME } from './limits';
  import Section from './Section.svelte';

  const { known }: { known: Club } = $props();
  let name = $state(untrack(() => known.name ?? ''));
  let casual = $state(untrack(() => known.casual));
  const send = async () => club.hear(await clubhouse.setClub({ name, casual }));
</script>

<div class="narrow">
  <Section card title={t('club-tab-settings')}>
    <Form label={t('club-save')} done={t('club-saved')} {send}>
      <Field label={t('club-club-name')} maxlength={LONGEST_CLUB_NAME} bind:value={name} />
      <div>
        <label>
          <input type="checkbox" aria-describedby="casual" bind:checked={casual} />
          <b>{t('club-casual')}</b>
        </label>
        <p class="faint" id="casual">{t('club-casual-hint')}</p>
      </div>
    </Form>
  </Section>
</div>

<style>
  .narrow {
    max-width: 36rem;
  }
  label {
    display: block;
    padding: 0.3rem 0;
  }
</style>
