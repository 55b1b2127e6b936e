<!-- A handful of dice unfolded, one roll at a time. -->
<script lang="ts">
  import { sourceOf } from '../dice/check';
  import RollPicker from '../dice/RollPicker.svelte';
  import RollProof from '../dice/RollProof.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Link from './Link.svelte';
  import type { Replay } from './replay.svelte';

  type Props = { replay: Replay; narrator: Narrator; dice: NonNullable<Replay['dice']> };
  const { replay, narrator, dice }: Props = $props();
  const { roll, rolls, opening } = $derived(dice);
  const step = $derived(replay.fullest[opening] ?? replay.fullest[0]);
  const source = $derived({
    ...sourceOf(replay.review.battle, step, []),
    sealedShare: step.sealed_share ?? undefined,
  });
  const title = $derived(
    t('log-roll', { unit: narrator.unitOfSide(roll.test.unit), roll: narrator.roll(roll.test) }),
  );
</script>

<Dialog {title} onclose={() => (replay.dice = undefined)}>
  <p class="faint">{t('cycle', { cycle: step.cycle })}</p>
  <RollPicker
    {rolls}
    bind:roll={() => roll, (it = roll) => (replay.dice = { ...dice, roll: it })}
  />
  <RollProof {roll} {source} />
  <Link {replay} label={t('review-link-roll')} />
</Dialog>
