import { challenge, fight, fightAlone, meet, type Player } from '../tests/harness';

/** By this cycle the last of the French have come onto the table. */
const ALL_ARRIVED = 7;
const DUELS = 15;
const ATTEMPTS = 5;

const duelsOf = ({ view }: Player) =>
  view.units.flatMap(({ fighters = [] }) => fighters.flatMap(({ duels }) => duels)).length / 2;

/** The English stand, and the cadet attacks them, until a cycle ends in a good many duels. */
export async function reachMelee(player: Player) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await challenge(player, 'crecy', 'red');
    while (!player.view.outcome) {
      if (player.view.cycle > ALL_ARRIVED && duelsOf(player) >= DUELS) return;
      await fightAlone(player);
    }
  }
  throw new Error(`in ${ATTEMPTS} battles of Crécy, no cycle ended with ${DUELS} duels`);
}

async function holdFire(player: Player, holds: boolean) {
  const { muster } = player.welcome.scenario;
  const options = player.heard.findLast((it) => it.type === 'options')?.options ?? [];
  for (const { unit } of options.filter(({ can_fire }) => can_fire)) {
    await player.pick(muster[unit]?.name.en ?? '');
    await player.page.getByLabel('Do not shoot').setChecked(holds);
  }
}

async function advance(player: Player) {
  await player.button('Select the whole army').click();
  await player.button('Advance').click();
}

/** Nobody shoots until every man is on the table. Then the French all advance, and the English shoot. */
export async function reachFullStrength(french: Player, english: Player) {
  await meet(french, english, 'Crécy');
  await fight(french, english);
  for (const player of [french, english]) await holdFire(player, true);
  while (french.view.cycle < ALL_ARRIVED) {
    // Each wave makes room for the next.
    if (french.view.cycle % 2) await advance(french);
    await fight(french, english);
  }
  const { units } = english.view;
  await holdFire(english, false);
  await advance(french);
  await fight(french, english);
  return units;
}
