<!-- The key to the map. -->
<script lang="ts">
  import type { FactionId } from '../../generated';
  import { t } from '../../words/language.svelte';
  import Badge from '../Badge.svelte';
  import Clash from './Clash.svelte';
  import Counter from './Counter.svelte';

  const { own, enemy }: { own: FactionId; enemy: FactionId } = $props();
</script>

<details>
  <summary class="caption">{t('atlas-legend')}</summary>
  <ul>
    <li>
      <span><Counter faction={own} kind="friend" text="48" own /></span>{t('atlas-legend-own')}
    </li>
    <li>
      <span><Counter faction={own} kind="friend" text="48" /></span>{t('atlas-legend-friend')}
    </li>
    <li><span><Counter faction={own} kind="dummy" text="∅" /></span>{t('atlas-legend-dummy')}</li>
    <li><span><Counter faction={enemy} kind="enemy" /></span>{t('atlas-legend-enemy')}</li>
    <li><span><Badge faction={own} /></span>{t('atlas-legend-holder')}</li>
    <li><span aria-hidden="true">★ ✚</span>{t('atlas-legend-gives')}</li>
    <li><span><Clash /></span>{t('atlas-legend-battle')}</li>
    <li><span aria-hidden="true">➝ ⇢</span>{t('atlas-legend-march')}</li>
    <li><span class="mist"></span>{t('atlas-legend-mist')}</li>
  </ul>
</details>

<style>
  li {
    display: grid;
    grid-template-columns: 3rem 1fr;
    gap: 0.5rem;
    align-items: center;
    margin-top: 0.4rem;
    font-size: 0.9rem;
  }
  span {
    text-align: center;
  }
  .mist {
    height: 1.3rem;
    background: repeating-linear-gradient(135deg, #e0d3b6 0 5px, #bfae8e 5px 6px);
  }
</style>
