/** What a club brings: its lists and its house rules, or nothing at all. */
import { join as pathTo } from 'node:path';
import { expect, expectAccessible, fightAlone, PHONE, test } from './harness';

test('a quick battle is chosen by touch, comes again from its seed, and is fought', async ({
  arrive,
}) => {
  const player = await arrive(PHONE);
  const { page } = player;
  await page.getByRole('article').last().scrollIntoViewIfNeeded();
  const quick = page.getByRole('region', { name: 'A quick battle' });
  const [seed, link] = [quick.getByLabel('Seed'), quick.getByRole('link')];
  const isShown = (name: string) =>
    expect(link).toHaveAttribute('href', `#/editor/from/quick-${name}`);

  await quick.getByLabel('Period').selectOption('medieval');
  await seed.fill('4294967295');
  await isShown('medieval-small-4294967295');
  const words = await quick.getByRole('article').innerText();

  await quick.getByRole('button', { name: 'Another one' }).tap();
  await expect(seed).toHaveValue(/^\d{1,6}$/);
  await isShown(`medieval-small-${await seed.inputValue()}`);
  await seed.fill('many');
  await expect(quick.getByRole('alert')).toContainText('A seed is a whole number');
  await seed.fill('4294967295');
  await isShown('medieval-small-4294967295');
  expect(await quick.getByRole('article').innerText()).toBe(words);
  await expectAccessible(player);

  await quick.getByRole('article').getByRole('button').last().tap();
  await player.reach(0);
  expect(player.welcome.scenario.name).toBe('quick-medieval-small-4294967295');
  await fightAlone(player);
});

test('a list is mended before it is used, and house rules reach both players', async ({
  arrive,
  server,
}) => {
  const [blue, red] = [await arrive(), await arrive({ locale: 'ru' })];
  const { page } = blue;
  await page.getByRole('radio').last().check();
  await page.goto(`${server.address}#/editor/from/quick-napoleonic-small-1`);

  await test.step('the template is read back, and faults hold a list back', async () => {
    await blue.button('Armies').click();
    await blue.button('Import an army list').click();
    const dialog = page.getByRole('dialog');
    const download = page.waitForEvent('download');
    await dialog.getByRole('link', { name: 'Excel' }).click();
    const template = pathTo(server.folder, 'army.xlsx');
    await (await download).saveAs(template);
    await dialog.getByLabel('Choose a file').setInputFiles(template);
    await expect(blue.button('Use these 7 units')).toBeVisible();

    await dialog.getByRole('textbox').fill('Name\tType\tPoints\n<b>x</b>\tHusars\t30');
    await expect(dialog.getByRole('alert')).toContainText(
      'row 2, column B (Type): “Husars” is not known. Did you mean “Light cavalry”?',
    );
    await expect(blue.button(/^Use /)).toHaveCount(0);
    await dialog.getByRole('textbox').fill('Name\tType\tPoints\n<b>x</b>\tHussars\t30');
    await expect(dialog.getByRole('row', { name: '<b>x</b> Light cavalry 4 C' })).toBeVisible();
    await expect(dialog).toContainText('column C (Points): This column was left out');
    await expectAccessible(blue);
    await blue.button('Use this unit').click();
    await expect(page.getByRole('heading', { name: '<b>x</b>' })).toBeVisible();
  });

  await test.step('a value is changed within its bounds, and a kind of terrain defined', async () => {
    await blue.button('Rules').click();
    await page.getByLabel('Find a value').fill('musket each zone');
    const zone = page.getByLabel('musket, each zone');
    const enter = async (text: string) => {
      await zone.fill(text);
      await zone.press('Enter');
    };
    await enter('900');
    await expect(page.getByRole('alert')).toContainText('A number from 1 to 150');
    await enter('7,5');
    await expect(page.getByText('book: 5')).toBeVisible();
    await blue.button('Undo').click();
    await expect(zone).toHaveValue('5');
    await blue.button('Redo').click();
    await expect(zone).toHaveValue('7.5');

    await page.getByLabel('The name of a new kind of terrain').fill('Bog');
    await page.keyboard.press('Enter');
    await page.getByLabel('Name in Russian').fill('Топь');
    await page.keyboard.press('Tab');
    await page.getByLabel('Bog, going').selectOption('difficult');
    await expectAccessible(blue);
  });

  await test.step('the other player reads them before he joins, and both can in the battle', async () => {
    await expect(page.getByRole('region', { name: 'The check' })).toContainText('Ready to play');
    await blue.button('Play').click();
    await page
      .getByRole('button', { name: /^Lead the / })
      .first()
      .click();
    await red.page.goto(await page.getByLabel('Invitation link').inputValue());
    const rules = red.page.getByRole('table', { name: 'Домашние правила' });
    await expect(rules.getByRole('row', { name: /ружьё.* 5 7\.5$/ })).toBeVisible();
    await expect(rules).toContainText('Топь — проходимость: труднопроходимая');
    await expectAccessible(red);
    await red.button('Принять вызов').click();
    await red.hear(0);
    expect(red.welcome.scenario.muster.map(({ name }) => name.en)).toContain('<b>x</b>');

    await expect(page.getByRole('dialog')).toHaveCount(0);
    await blue.choose('Briefing and score');
    await page.getByRole('dialog').getByText('House rules').click();
    await expect(page.getByRole('row', { name: 'musket, each zone 5 7.5' })).toBeVisible();
  });
});
