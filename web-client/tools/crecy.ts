import { challenge, fightAlone, type Player } from '../tests/harness';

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
