/** A battle that is longer than a welcome and a page of reports. */
import type { WebSocketRoute } from '@playwright/test';
import type { ClientMessage } from '../src/generated';
import { challenge, expect, fightAlone, test, type Player } from './harness';

const CYCLES = 20;

/** All that he can see of the past, and what his browser keeps of it. */
async function pastOf(player: Player) {
  const { page } = player;
  await player.button(/^Dice checked: [1-9]/).click();
  const seal = page.getByRole('dialog');
  await expect(seal).toContainText('Rolls that succeeded');
  const told = [await seal.innerText(), await page.locator('#log summary').allInnerTexts()];
  await page.keyboard.press('Escape');
  const kept = await page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, it]) => (key.includes('receipts/') ? it : [])),
  );
  return [told, kept.map((wallet) => JSON.parse(wallet).receipts)];
}

test('a long battle is played at once, and its past comes whole over a line that drops', async ({
  arrive,
}) => {
  const player = await arrive();
  const { page } = player;
  /** While it is a list, requests for earlier reports wait in it. */
  let held: (() => void)[] | undefined;
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket(/api\/socket/, (browser) => {
    const server = (socket = browser).connectToServer();
    browser.onMessage((text) => {
      const { type } = JSON.parse(String(text)) as ClientMessage;
      if (held && type === 'earlier') held.push(() => server.send(text));
      else server.send(text);
    });
  });
  await page.reload();
  await challenge(player, 'long-range', 'blue', 'stand');
  while (player.view.cycle < CYCLES) await fightAlone(player);
  const past = await pastOf(player);

  held = [];
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (/receipts/.test(key)) localStorage.removeItem(key);
  });
  await page.reload();
  await expect(player.button('Checking the dice…')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Fetching the earlier cycles…');
  await player.march('Reserve', [0, 3]);

  // One page comes in the middle of a drag, and the line drops before the next.
  const [from, before] = [await player.pixelOf(player.placeOf('Guards')), player.orders];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(from[0], from[1] - 30, { steps: 2 });
  held.shift()?.();
  await expect.poll(() => held?.length).toBe(1);
  await page.mouse.up();
  await expect.poll(() => player.orders.length).toBe(before.length + 1);
  await expect(player.button('Checking the dice…')).toBeVisible();
  held = undefined;
  await socket?.close();
  expect(await pastOf(player)).toEqual(past);

  await test.step('after the end, he and a spectator each fetch it all again', async () => {
    await player.choose('Invite spectators');
    const link = await page.getByLabel("Spectators' link").inputValue();
    await page.keyboard.press('Escape');
    await player.choose('Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect(page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
    const [seal, cycles] = [page.getByText(/^Dice checked/), page.locator('#log summary')];
    const [checked, log] = [await seal.innerText(), await cycles.allInnerTexts()];
    held = [];
    await page.reload();
    await expect(player.button('Download the record')).toBeVisible();
    await expect(player.button('Download the receipts')).toBeHidden();
    await expect.poll(() => held?.length).toBe(1);
    const [release] = held;
    held = undefined;
    release?.();
    await expect(player.button('Download the receipts')).toBeVisible();
    await expect(seal).toHaveText(checked);
    await page.goto(link);
    await expect(page.getByRole('link', { name: 'See the result' })).toBeVisible();
    await expect(cycles).toHaveCount(log.length);
  });
});
