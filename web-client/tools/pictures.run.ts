/**
 * `npm run pictures` makes the images in docs/images again, and with `-- -g NAME` only those of one
 * test. The dice differ, so look at them.
 */
import { distance } from '../src/geometry';
import {
  begin,
  challenge,
  expect,
  fight,
  fightAlone,
  join,
  PHONE,
  test,
  type Player,
} from '../tests/harness';
import { found, onDesk, openAct, preview, start } from '../tests/harness/campaign';
import { reachMelee } from './crecy';
import { picture, WINDOW } from './picture';
import { enrol, reachBattles } from './season';

const volleysOf = ({ heard }: Player) =>
  heard
    .findLast((it) => it.type === 'result')
    ?.report.entries.filter(({ event }) => event.event === 'fired').length ?? 0;

/** The first of them is the whole army. */
async function advance(player: Player, brigade: number) {
  await player
    .button(/^Select all under/)
    .nth(brigade)
    .click();
  await player.button('Advance').click();
}

/** His line and the enemy's unit that are nearest each other. */
function nearestPair({ view, welcome }: Player) {
  const foot = view.units.filter(({ kind }) => kind.endsWith('infantry'));
  const [pair] = foot
    .filter(({ side, formation }) => side === welcome.side && formation === 'line')
    .flatMap((own) => foot.filter(({ side }) => side !== own.side).map((foe) => ({ own, foe })))
    .sort(
      (a, b) => distance(a.own.pose.at, a.foe.pose.at) - distance(b.own.pose.at, b.foe.pose.at),
    );
  if (!pair) throw new Error('no enemy is in sight');
  const keyOf = (id: number) => welcome.scenario.muster[id]?.key ?? '';
  return { own: keyOf(pair.own.id), foe: keyOf(pair.foe.id) };
}

test('the lesson', async ({ arrive }) => {
  const player = await arrive(WINDOW);
  await player.page.getByText('Learn in five minutes').click();
  await player.page.locator('[data-gesture]').waitFor();
  await picture(player, 'lesson');
});

test('Maida', async ({ arrive }) => {
  const player = await arrive(WINDOW);
  const { page } = player;
  await challenge(player, 'maida', 'blue');
  await fightAlone(player);
  await advance(player, 2);
  await player.page.keyboard.press('+');
  await picture(player, 'orders');
  await player.button('The whole table').click();

  do await fightAlone(player);
  while (volleysOf(player) < 6 && !player.view.outcome);
  const { own, foe } = nearestPair(player);
  await player.button(/list of units/).click();
  await player.click(player.placeOf(own));
  await page.mouse.move(...(await player.pixelOf(player.placeOf(foe))));
  await expect(page.getByText(/figures expected/).first()).toBeVisible();
  await picture(player, 'odds');

  await player.button('Deselect').click();
  await player.button(/list of units/).click();
  await player.page.keyboard.press('+');
  await page.getByRole('log').getByRole('button', { name: 'fires' }).first().click();
  await picture(player, 'maida');

  await player.button('Skip to the present').click();
  while (!player.view.outcome) await fightAlone(player);
  await expect(page.getByText('Strength by cycle')).toBeVisible();
  await picture(player, 'result');
});

test('Crécy', async ({ arrive }) => {
  const player = await arrive(WINDOW);
  await reachMelee(player);
  await player.button('Zoom to a melee').click();
  await player.page.keyboard.press('+');
  await picture(player, 'crecy');
});

test('a phone', async ({ arrive }) => {
  const player = await arrive(PHONE);
  await challenge(player, 'maida', 'blue');
  await fightAlone(player);
  await player.button('Army').tap();
  await advance(player, 2);
  await picture(player, 'phone');
});

test('the umpire', async ({ arrive }) => {
  const [umpire, blue, red] = [await arrive(WINDOW), await arrive(), await arrive()];
  const { page } = umpire;
  await page.getByRole('radio', { name: 'A friend' }).check();
  await page.getByText('Clock, teams and umpire').click();
  await page.getByLabel('I will umpire').check();
  await begin(umpire, 'Maida');
  for (const player of [blue, red]) {
    await umpire.button('Invite').first().click();
    await join(player, await page.getByLabel(/^Link for/).inputValue());
    await page.getByLabel(/^Link for/).waitFor({ state: 'detached' });
  }
  await fight(blue, red);
  const { own } = nearestPair(blue);
  const [x, y] = blue.placeOf(own);
  await umpire.drag([x, y], [x - 6, y + 14]);
  await page.getByLabel('Reason, for the record').fill('It was set out short of the ford');
  await picture(umpire, 'umpire');
});

test('the coordinator', async ({ arrive, server }) => {
  const [olga, guest] = [await arrive({ viewport: { width: 1280, height: 980 } }), await arrive()];
  const { page } = olga;
  await found(olga, server, 'Olga');
  await enrol(olga, guest);
  await start(olga, { title: 'The road to Smolensk' });
  const rule = await reachBattles(olga, guest);
  await rule({ do: 'settle', battle: 0, result: { from: 'table', winner: 'blue', units: [] } });
  await rule({ do: 'venue', battle: 1, venue: 'table' });
  await page.reload();
  const table = onDesk(olga, 'Battles being fought', 'Battle 2');
  await expect(table).toContainText('On a real table');
  await picture(olga, 'desk');

  await page.setViewportSize(WINDOW.viewport);
  const dialog = await openAct(onDesk(olga, 'Results'), 'Overturn');
  await dialog.getByRole('radio').nth(1).check();
  await dialog.getByLabel('Lost').first().fill('4');
  await preview(dialog);
  await picture(olga, 'overturn');
  await page.keyboard.press('Escape');

  await openAct(table, 'Type in the result');
  await dialog.getByRole('radio').first().check();
  for (const [line, lost] of ['3', '5', '50'].entries()) {
    await dialog.getByLabel('Lost').nth(line).fill(lost);
  }
  await picture(olga, 'type-in');
  await page.keyboard.press('Escape');

  await table.getByRole('link', { name: 'Battle sheet' }).click();
  await page.setViewportSize({ width: 900, height: 1250 });
  await expect(page.getByRole('img', { name: 'The battlefield' })).toBeVisible();
  await picture(olga, 'sheet');
});
