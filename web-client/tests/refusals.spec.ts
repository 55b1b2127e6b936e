/** What a person reads when he meets a limit. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { begin, expect, test } from './harness';
import { found, signIn } from './harness/campaign';

test('a seat that is open in too many tabs says so, and what to do', async ({ arrive }) => {
  const player = await arrive();
  await begin(player, 'Maida');
  await player.hear(0);
  const { page, sent } = player;
  const [battle, hello] = [page.url(), JSON.stringify(sent[0])];
  await page.evaluate(async (hello) => {
    const tabs = Array.from(
      { length: 15 },
      () => new WebSocket(`ws://${location.host}/api/socket`),
    );
    for (const tab of tabs) tab.onopen = () => tab.send(hello);
    await Promise.all(tabs.map((tab) => new Promise((heard) => (tab.onmessage = heard))));
  }, hello);

  const another = await page.context().newPage();
  await another.goto(battle);
  await expect(another.getByText(/The limit of 16 .* close it in other tabs/)).toBeVisible();
});

test('a scenario that there is no room to save stays in the editor', async ({ arrive, server }) => {
  const author = await arrive();
  const text = readFileSync('tests/volley.toml', 'utf8');
  const save = (text: string) =>
    fetch(`http://127.0.0.1:${server.port}/api/saved`, {
      method: 'PUT',
      headers: {
        authorization: `Bearer ${randomBytes(16).toString('hex')}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ text, revision: 0 }),
    });
  // Sixteen of these are all the bytes that one address may save.
  const large = `${text}#`.padEnd(512 << 10, '-');
  for (let count = 0; count < 16; count++) expect((await save(large)).status).toBe(200);

  await author.page.getByRole('link', { name: 'Scenario editor' }).click();
  await author.page.locator('input[type=file]').setInputFiles('tests/volley.toml');
  await author.button('Save').click();
  await expect(author.page.getByRole('alert')).toContainText('No more scenarios can be saved');
  await expect(author.page.getByRole('application')).toBeVisible();
});

test('a member who has guessed too often is told how long to wait', async ({ arrive, server }) => {
  const [owner, guesser] = [await arrive(), await arrive()];
  await found(owner, server, 'Ann');
  await guesser.page.goto(`${server.address}#/club`);
  for (let guess = 0; guess <= 10; guess++) {
    const reply = guesser.page.waitForResponse((it) => it.request().method() === 'POST');
    await signIn(guesser, 'ann', `guess number ${guess}`);
    await reply;
  }
  await expect(guesser.page.getByRole('alert')).toContainText('Wait a quarter of an hour');
});
