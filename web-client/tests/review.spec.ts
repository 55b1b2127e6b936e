import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, expectAccessible, fight, meet, PHONE, test, type Player } from './harness';
import { TINFIELD, type Server } from './harness/server';

// Two battalions within musket shot, and behind a wood a red column and a red dummy.
const [SKIRMISH, TITLE] = ['../server/tests/skirmish.toml', '<b>x</b> Гвардия'];

async function download(player: Player, server: Server, name: RegExp) {
  const coming = player.page.waitForEvent('download');
  await player.page.getByRole('dialog').getByRole('button', { name }).click();
  const path = join(server.folder, (await coming).suggestedFilename());
  await (await coming).saveAs(path);
  return path;
}

test('a stranger settles the three disputes from a link', async ({ arrive, server }) => {
  const [blue, red, judge] = [await arrive(), await arrive(), await arrive()];
  const { page } = judge;
  await meet(blue, red, TITLE);
  await fight(blue, red);
  await red.march('reserve', [-4, 0]);
  await fight(blue, red);
  const link = `${server.address}#/replay/${blue.welcome.battle}`;

  await test.step('while it is on, only a player has a replay, and only of his own view', async () => {
    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'Nothing to replay here' })).toBeVisible();
    await expectAccessible(judge);
    await blue.button('Menu').click();
    await blue.page.getByRole('link', { name: /^Replay/ }).click();
    const views = blue.page.getByRole('group', { name: 'Whose view' }).getByRole('button');
    await expect(views).toHaveText(['Known to Légère d´élite']);
    await blue.button('Why?').click();
    await blue.page.getByLabel('Unit', { exact: true }).selectOption({ label: 'Marker 1' });
    await expect(blue.page.getByLabel('The answer')).toContainText('The ground hides');
    await blue.page.getByRole('link', { name: 'To the battle' }).click();
    await blue.button('Menu').click();
    await blue.button('Resign').click();
    await blue.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect.poll(() => red.view.outcome?.winner).toBe('red');
    await page.reload();
  });

  await test.step('that marker was never a dummy', async () => {
    await judge.button('Markers').click();
    const markers = page.getByRole('region', { name: '=1+1' }).getByRole('button');
    await expect(markers.filter({ hasText: '騎兵' })).toHaveCount(1);
    await markers.filter({ hasText: 'A dummy' }).click();
    await judge.button('Why?').click();
    await judge.button('Why seen, or unseen?').click();
    await expect(page.getByLabel('The answer')).toContainText(
      /Гвардия, at [\d.]+ cm, does not see/,
    );
    await expectAccessible(judge);
  });

  await test.step('I never ordered that', async () => {
    await judge.button('Orders').click();
    await page.getByLabel('Cycle', { exact: true }).selectOption('Cycle 1');
    const orders = page.getByRole('region', { name: '=1+1' });
    await expect(orders).toContainText(/Received .*\d:\d\d:\d\d.*騎兵:\s+Move to/s);
    await expectAccessible(judge);
    await judge.button('Known to Légère d´élite').click();
    await expect(orders).toContainText('a secret from this side');
    await page.keyboard.press('Digit1');
    await expect(orders).toContainText('騎兵');
  });

  await test.step('your dice are crooked', async () => {
    await judge.button('Log').click();
    await page
      .getByRole('log')
      .getByRole('button', { name: /^Гвардия fires/ })
      .first()
      .click();
    await judge.button('Why?').click();
    await expect(page.getByLabel('Unit', { exact: true }).locator(':checked')).toHaveText(
      'Гвардия',
    );
    await judge.button('Log').click();
    await judge
      .button(/^Dice /)
      .last()
      .click();
    const address = await page
      .getByRole('dialog')
      .getByText(/^[a-z.-]+\/\d+\/\d+$/)
      .innerText();
    await expect(page.getByRole('dialog')).toContainText('The same');
    await expectAccessible(judge);
    await red.page.goto(await page.getByLabel('Link to this roll').inputValue());
    await expect(red.page.getByRole('dialog')).toContainText(address);
    await red.page.keyboard.press('Escape');
    await red.button('Checks').click();
    await expect(red.page.getByLabel('The record', { exact: true })).toContainText('is sound');
    await expect(red.page.getByLabel('Receipts', { exact: true })).toContainText('They agree');
    await expectAccessible(red);
    await page.keyboard.press('Escape');
  });

  await test.step('what if', async () => {
    await judge.button('What if?').click();
    await judge.button('Try it').click();
    await expect(judge.button('Change orders')).toBeVisible();
    await judge.button('Leave the rehearsal').click();
    await judge.button('Save').click();
    const file = await download(judge, server, /as a case file/);
    expect(String(execFileSync(TINFIELD, ['case', file]))).toContain('1 passed');
  });
});

test('a changed record opens with its verdict, and so does its report', async ({
  arrive,
  server,
}) => {
  const record = join(server.folder, 'record.jsonl');
  execFileSync(TINFIELD, ['simulate', SKIRMISH, '--blue=stand', '--red=stand', '--record', record]);
  const lines = readFileSync(record, 'utf8').split('\n');
  const crooked = lines[6]?.replace(/(?<="faces":\[)\d/, (face) => (face === '6' ? '1' : '6'));
  writeFileSync(record, lines.with(6, crooked ?? '').join('\r\n'));

  const judge = await arrive({ ...PHONE, locale: 'ru' });
  const { page } = judge;
  await page.goto(`${server.address}#/replay`);
  await page.getByLabel('Выбрать запись').setInputFiles(SKIRMISH);
  await expect(page.getByRole('alert')).toContainText('Это не запись сражения');
  await page.getByLabel('Выбрать запись').setInputFiles(record);
  await expect(page.getByRole('alert')).toContainText('звено 6 не прошло проверку');
  await expect(page.getByLabel('Цикл', { exact: true }).getByRole('option')).toHaveCount(4);
  await expectAccessible(judge);

  await judge.button('Перейти к этому звену').tap();
  await expect(page.getByRole('dialog').locator('.alarm')).toBeVisible();
  await judge.button('Закрыть').tap();

  await judge.button('Сохранить').tap();
  const report = await download(judge, server, /^Отчёт/);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(pathToFileURL(report).href);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE);
  await expect(page).toHaveTitle(`${TITLE}: отчёт`);
  await expect(page.getByRole('img', { name: /север вверху/ })).toHaveCount(4);
  await expect(page.getByRole('rowheader', { name: '<b>Jäger</b>' }).first()).toBeVisible();
  await expect(page.locator('.verdict')).toContainText(/Звено 6/i);
  await expectAccessible(judge);
  expect(fetched.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(report).href]);
});
