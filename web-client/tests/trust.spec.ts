import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Receipts } from '../src/generated';
import { challenge, expect, expectAccessible, PHONE, test, type Player } from './harness';
import { Crook } from './harness/crook';
import { TINFIELD, type Server } from './harness/server';

const dialogOf = ({ page }: Player, name: string | RegExp) => page.getByRole('dialog', { name });

async function download({ page }: Player, server: Server, name: string) {
  const started = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name }).click();
  const file = join(server.folder, (await started).suggestedFilename());
  await (await started).saveAs(file);
  return file;
}

/** Gives no orders, and waits for the computer's. */
async function stand(player: Player) {
  const next = player.view.cycle + 1;
  await player.commit();
  await player.reach(next);
}

async function standUntilDiceAreThrown(player: Player) {
  await challenge(player, 'volley', 'blue', 'stand');
  await stand(player);
  await stand(player);
}

test('receipts outlast a reload, and bear out an honest record', async ({ arrive, server }) => {
  const player = await arrive();
  await standUntilDiceAreThrown(player);
  await player.page.reload();
  await player.button(/^Dice checked: [1-9]/).click();
  const seal = dialogOf(player, /^Dice checked/);
  await expect(seal).toContainText(/Rolls that succeeded: \d+ of [1-9]\d*, against/);
  await expectAccessible(player);
  const receipts = await download(player, server, 'Download the receipts');
  await player.page.keyboard.press('Escape');

  await player.button('Menu').click();
  await player.button('Resign').click();
  await player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  const record = await download(player, server, 'Download the record');
  const { status, stdout } = spawnSync(TINFIELD, ['verify', record, '--receipts', receipts]);
  expect([status, String(stdout)]).toEqual([0, expect.stringContaining("blue's 5 agree")]);
});

test('a loaded die raises the alarm, though the server signs for it', async ({ arrive }) => {
  const [player, crook] = [await arrive(PHONE), new Crook()];
  await crook.standBefore(player.page);
  await standUntilDiceAreThrown(player);
  await expect(player.page.getByRole('dialog')).toBeHidden();

  crook.rewrite = ({ entries }) => {
    const [roll] = entries.flatMap(({ event }) => (event.event === 'rolled' ? event.roll : []));
    if (roll) roll.faces = roll.faces.map((face) => (face % 6) + 1);
  };
  await player.commit();
  const alarm = dialogOf(player, 'The dice do not check');
  await expect(alarm).toContainText('In cycle 2 a die was not what the numbers give.');
  await expectAccessible(player);
  await player.page.keyboard.press('Escape');
  await expect(player.button('The dice do not check')).toBeInViewport();
});

test('a server that tells a cycle anew is caught, and both stories are kept', async ({
  arrive,
  server,
}) => {
  const [player, crook] = [await arrive(), new Crook()];
  await crook.standBefore(player.page);
  await standUntilDiceAreThrown(player);
  const alarm = dialogOf(player, 'The receipts do not check');
  const forged = 'f'.repeat(64);
  for (const lies of [true, false]) {
    crook.rewrite = (report) => {
      if (lies && report.cycle === 1) report.link = forged;
    };
    await player.page.reload();
    await expect(alarm).toContainText('signed two different accounts of cycle 1');
  }
  const file = await download(player, server, 'Download the receipts');
  const { results } = JSON.parse(readFileSync(file, 'utf8')) as Receipts;
  const links = results.filter(({ opening }) => opening === 2).map(({ link }) => link === forged);
  expect(links).toEqual([false, true]);
});

test('a spectator follows a battle by its link, to the result and its house rules', async ({
  arrive,
  server,
}) => {
  const [player, spectator] = [await arrive(), await arrive()];
  await challenge(player, 'volley', 'blue', 'stand');
  await player.button('Menu').click();
  await player.button('Invite spectators').click();
  const link = await player.page.getByLabel("Spectators' link").inputValue();
  await expectAccessible(player);
  await player.page.keyboard.press('Escape');

  const { page } = spectator;
  await page.goto(link.slice(0, -1));
  await expect(page.getByText('This link is to no battle')).toBeVisible();
  await page.goto(`${link}.`);
  await stand(player);
  await stand(player);
  await expect(page.getByRole('banner')).toContainText('Cycle 2 of');
  await expect(page.getByRole('log')).toContainText('Guards');
  await expectAccessible(spectator);
  const readHouseRules = async () => {
    await spectator.button('House rules').click();
    await expect(page.getByRole('row', { name: 'a battery tires' })).toContainText('47');
    await page.keyboard.press('Escape');
  };
  await readHouseRules();

  await player.button('Menu').click();
  await player.button('Resign').click();
  await player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await page.getByRole('link', { name: 'See the result' }).click();
  await expect(spectator.button('Download the record')).toBeInViewport();
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await readHouseRules();
  await spectator.button('Save').click();
  const report = readFileSync(await download(spectator, server, 'The report'), 'utf8');
  expect(report).toMatch(/House rules<\/h2>.*a battery tires.*47.*Rulings<\/h2>/s);
});
