/** Each screen and each of its states, as axe-core and a screen reader find it. */
import type { Route } from '@playwright/test';
import {
  begin,
  challenge,
  expect,
  expectAccessible,
  fight,
  fightAlone,
  meet,
  PHONE,
  test,
  type Player,
} from './harness';

/** Leaves him with one cycle's fire in the log. */
async function exchangeFire(player: Player) {
  await challenge(player, 'firefight', 'blue', 'stand');
  await fightAlone(player);
  await fightAlone(player);
}

async function inspectDialog(player: Player, text: string | RegExp) {
  const dialog = player.page.getByRole('dialog');
  await expect(dialog).toContainText(text);
  await expectAccessible(player);
  await player.page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
}

test('the start page, an invitation and deployment are accessible', async ({ arrive }) => {
  const [blue, red] = [await arrive(), await arrive()];
  await blue.page.getByRole('radio').last().check();
  await expectAccessible(blue);
  await begin(blue, 'Firefight');
  await red.page.goto(await blue.page.getByLabel('Invitation link').inputValue());
  await expect(red.button('Join the battle')).toBeVisible();
  await Promise.all([expectAccessible(blue), expectAccessible(red)]);
});

test('a result is announced, and its log leads to the dice and to the house rules', async ({
  arrive,
}) => {
  const player = await arrive();
  const { page } = player;
  await exchangeFire(player);
  await expect(page.getByRole('status', { name: 'Latest result' })).toHaveText(
    /^Cycle 1 is over\. (No losses|.*figures lost, \d)/,
  );

  await player.button('Skip to the log').press('Enter');
  await expect(page.getByRole('region', { name: 'Log' })).toBeFocused();
  const volley = page.getByRole('log').getByRole('listitem').filter({ hasText: 'Blues fires' });
  await player.pick('Blues');
  await expectAccessible(player);

  await volley
    .getByRole('button', { name: /^Dice \d/ })
    .first()
    .click();
  await inspectDialog(player, 'How these dice were thrown');
  await volley.getByRole('button', { name: '§ Hitting (printed)' }).click();
  await inspectDialog(player, 'standing target');
  await player.button(/^Dice checked/).click();
  await inspectDialog(player, 'Luck');

  await player.button('Menu').click();
  await expectAccessible(player);
  await page.goto(
    await page.getByRole('link', { name: 'Rulebook' }).evaluate((it: HTMLAnchorElement) => it.href),
  );
  await page.getByLabel('Search the rules').fill('a battery tires');
  const tires = page.getByRole('row', { name: 'a battery tires' });
  await expect(tires).toContainText('47');
  await expectAccessible(player);
  await page.getByRole('link', { name: 'Rulebook' }).click();
  await expect(tires).not.toContainText('47');
});

test('a phone, in Russian, has room for the table or the panel, and nothing runs off it', async ({
  arrive,
}) => {
  const player = await arrive({ ...PHONE, locale: 'ru' });
  const { page } = player;
  const inspect = async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    await expectAccessible(player);
  };
  await page.getByRole('article').first().waitFor();
  await inspect();
  await exchangeFire(player);
  await player.button('Армия').tap();
  await player.pick('Blues');
  await inspect();

  const [table, hint] = [page.getByLabel(/^Стол\./), page.getByText(/^Тяните отряд/)];
  const [cloth, advice] = [await table.boundingBox(), await hint.boundingBox()];
  expect(advice?.y).toBeGreaterThan((cloth?.y ?? 0) + (cloth?.height ?? Infinity));

  const height = async () => (await page.getByRole('main').boundingBox())?.height ?? 0;
  const half = await height();
  await player.button('Больше места столу').tap();
  await expect.poll(height).toBeGreaterThan(half + 150);

  await player.button('Меню').tap();
  await player.button('Управление').tap();
  await inspectDialog(player, 'Ctrl+Z');
  await page.goto(new URL('#/rules/medieval', page.url()).href);
  await page.getByRole('textbox').fill('move.rates');
  await expect(page.getByRole('table').first()).toBeVisible();
  await inspect();
});

test('the focus stays by the button that a commit takes away, and a roll can be disputed', async ({
  arrive,
}) => {
  const [blue, red] = [await arrive(), await arrive()];
  await meet(blue, red, 'Firefight');
  await blue.button('Commit deployment').press('Enter');
  await expect(blue.button('Take back')).toBeVisible();
  await expect(blue.page.getByRole('contentinfo')).toBeFocused();

  await red.commit();
  await Promise.all([blue.reach(1), red.reach(1)]);
  await fight(blue, red);
  await blue
    .button(/^Dice \d/)
    .first()
    .click();
  await blue.button('Dispute this roll').click();
  await expect(blue.page.getByRole('dialog')).toContainText('This battle has no umpire');
  await blue.page.getByLabel('What is wrong?').fill('Out of range');
  await blue.button('Flag it').click();
  await expect(red.page.getByText('A dispute is open')).toBeVisible();
  const { notice } = { ...blue.heard.find((message) => message.type === 'notice') };
  expect(notice?.matter).toMatchObject({
    about: { opening: 2, roll: expect.stringMatching(/^fire/) },
  });
  await blue.button('Withdraw it').click();
  await expect(red.page.getByText('A dispute is open')).toBeHidden();
});

test('each page says when it waits, when the server is gone and when it is lost', async ({
  arrive,
  server,
}) => {
  const player = await arrive();
  const { page } = player;
  const open = (hash: string) => page.goto(server.address + hash);
  const inspect = async (role: 'alert' | 'status', text: string) => {
    await expect(page.getByRole(role).filter({ hasText: text })).toBeVisible();
    await expectAccessible(player);
  };
  await open('#/nowhere');
  await inspect('alert', 'no such page');

  // A page whose code does not come is first waited for, and then offered again.
  const asked = new Promise<Route>(
    (resolve) => void page.route(/Rulebook.*\.js/, resolve, { times: 1 }),
  );
  await open('#/rules');
  await inspect('status', 'Loading');
  await (await asked).abort();
  await inspect('alert', 'The server does not answer');
  await player.button('Try again').click();
  await expect(page.getByRole('heading', { name: 'The Napoleonic rules' })).toBeVisible();

  await exchangeFire(player);
  await server.kill();
  await inspect('alert', 'No connection');
  await page.route(/assets/, (route) => route.abort());
  await player.button('Русский').click();
  await inspectDialog(player, 'could not be fetched');
  await page.getByRole('log').getByRole('button', { name: '§' }).first().click();
  await expect(page.getByRole('dialog')).toContainText('The server does not answer');
  await server.start();
  await page.getByRole('dialog').getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('dialog')).toContainText('fire.hit');
});

test('a result is played by itself, unless motion is reduced', async ({ arrive }) => {
  const player = await arrive();
  await exchangeFire(player);
  await expect(player.page.getByRole('log')).toContainText('Cycle 1');
  expect(await player.button('Pause').count()).toBe(0);
  await player.page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.commit();
  await player.button('Pause').click();
  await expectAccessible(player);
  // The head of the page, with its score, does not get ahead of the table.
  await expect(player.page.getByRole('banner')).toContainText('Cycle 2 of');
  await player.button('Skip to the present').click();
  await expect(player.page.getByRole('banner')).toContainText('Cycle 3 of');
});
