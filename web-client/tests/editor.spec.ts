import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft } from '../src/generated';
import { add, type Point } from '../src/geometry';
import { Camera, Sheet } from '../src/map/camera';
import { expect, expectAccessible, PHONE, test, type Player } from './harness';
import { TINFIELD } from './harness/server';

const LIST = `Name;Type;Figures;Class;Brigade
1st Guards;Line infantry;12;A;Kempt
Rifles;Light infantry;8;B;Kempt`;

/** The scenario that he is editing, as his browser has written it down. */
const draftOf = ({ page }: Player) =>
  page.evaluate(() => {
    const work = localStorage.getItem(`tinfield/work/${location.hash.split('/')[2]}`);
    return (JSON.parse(work ?? '{}') as { draft: Draft }).draft;
  });

async function pixelOf(player: Player, point: Point): Promise<Point> {
  const box = await player.page.getByRole('application').boundingBox();
  if (!box) throw new Error('the map is not shown');
  const sheet = new Sheet((await draftOf(player)).table, 'south');
  return add([box.x, box.y], Camera.showingAll(sheet, [box.width, box.height]).toScreen(point));
}

async function click(player: Player, ...points: Point[]) {
  for (const point of points) await player.page.mouse.click(...(await pixelOf(player, point)));
}

async function drag(player: Player, ...points: Point[]) {
  for (const [index, point] of points.entries()) {
    await player.page.mouse.move(...(await pixelOf(player, point)));
    if (index === 0) await player.page.mouse.down();
  }
  await player.page.mouse.up();
}

const check = ({ page }: Player) => page.getByRole('region', { name: 'The check' });

/** Waits until the server has judged the draft as it stands. */
async function expectVerdict(player: Player, words: string) {
  await expect(check(player)).toHaveAttribute('aria-busy', 'false');
  await expect(check(player)).toContainText(words);
}

async function download(player: Player, path: string) {
  const file = player.page.waitForEvent('download');
  await player.button('Download as a file').click();
  await (await file).saveAs(path);
  return readFileSync(path, 'utf8');
}

test('an organiser builds a scenario from nothing, imports a list and plays a cycle', async ({
  arrive,
  server,
}) => {
  const player = await arrive();
  const { page } = player;
  await page.getByRole('link', { name: 'Scenario editor' }).click();
  await player.button('Napoleonic wars').click();
  await expectVerdict(player, 'Blue: there are no troops yet.');

  await test.step('a wood that crosses itself is pointed at, and untangled', async () => {
    await player.button('Wood').click();
    await click(player, [110, 55], [150, 70], [150, 55], [110, 70], [110, 55]);
    await expectVerdict(player, 'The outline crosses itself.');
    await drag(player, [150, 70], [130, 45]);
    await expectVerdict(player, '2 things to mend');
    await page.keyboard.press('Control+z');
    await expectVerdict(player, 'The outline crosses itself.');
    await player.button('Redo').click();
  });

  await test.step('a hill is drawn in one stroke, and its dead ground follows', async () => {
    await player.button('Dead ground').click();
    await click(player, [40, 20]);
    await player.button('Hill').click();
    const survey = page.waitForResponse(
      (reply) =>
        reply.url().endsWith('dead-ground') && !!reply.request().postData()?.includes('hill'),
    );
    await drag(player, [20, 50], [40, 50], [60, 50], [60, 65], [20, 65]);
    expect((await survey).ok()).toBe(true);
    expect((await draftOf(player)).terrain?.[1]?.area?.join(' ')).toBe('20,50 60,50 60,65 20,65');
  });

  await test.step('an objective is set by keyboard alone', async () => {
    await player.button('Battle').press('Enter');
    await page.getByLabel('Title').fill('The <b>mill</b>');
    await page.getByLabel('Cycles').fill('2');
    await player.button('Add an objective').press('Enter');
    await expect(page.getByRole('application')).toBeFocused();
    await page.keyboard.press('Space');
    const [x = 0, y = 0] = (await draftOf(player)).objectives?.[0]?.at ?? [];
    await page.keyboard.press('Shift+ArrowRight');
    expect((await draftOf(player)).objectives?.[0]?.at).toEqual([x + 10, y]);
  });

  await test.step('one army is imported and the other made by hand', async () => {
    await player.button('Armies').click();
    await player.button('Import an army list').click();
    await page.getByRole('dialog').getByRole('textbox').fill(LIST);
    await player.button(/^Use /).click();
    await expect(page.getByRole('list', { name: 'Blue' }).getByRole('button')).toHaveText([
      /Kempt/,
      /1st Guards/,
      /Rifles/,
    ]);
    await player.button('Red').click();
    for (const type of ['Line infantry', 'Dummy']) await player.button(type).click();
    await expect(page.getByRole('heading', { name: 'Dummy' })).toBeVisible();
    await expectVerdict(player, 'Ready to play');
    const [x = 0, y = 0] = (await draftOf(player)).units[3]?.at ?? [];
    await drag(player, [x, y + 1], [x, 61]);
    await expectVerdict(player, 'Line infantry 1It is not wholly inside its side’s zone.');
    await expectAccessible(player);
    await player.button('Undo').click();
  });

  await test.step('a flank march keeps to the edge, and an exit is given its worth', async () => {
    await player.button('Blue').click();
    await player.button('Suggest a flank march').click();
    await drag(player, [0, 60], [8, 50]);
    expect((await draftOf(player)).blue?.flank_march?.at).toEqual([0, 50]);
    await player.button('Delete').click();
    await player.button('Draw an exit').click();
    await drag(player, [0, 100], [20, 100], [20, 115], [0, 115]);
    await page.getByLabel('Points for each figure brought off').fill('2');
    expect((await draftOf(player)).points).toEqual({ saved: 2 });
  });

  await test.step('a reload loses nothing, and the bots try it', async () => {
    const before = await draftOf(player);
    await page.reload();
    await expectVerdict(player, 'Ready to play');
    expect(await draftOf(player)).toEqual(before);
    await player.button('Undo').click();
    expect((await draftOf(player)).points).toBeUndefined();
    await player.button('Redo').click();
    await expectVerdict(player, 'Ready to play');
    await player.button('Test').click();
    await page.getByLabel('Battles').selectOption('10');
    await player.button('Test the balance').click();
    await expect(page.getByText('Fought: 10 of 10')).toBeVisible();
    await expect(page.getByText(/likely \d+% to \d+%/)).toHaveCount(3);
  });

  const file = join(server.folder, 'mine.toml');
  await download(player, file);
  expect(String(execFileSync(TINFIELD, ['scenario', 'check', file]))).toContain('is sound');

  await player.button('Play').click();
  await page.getByRole('article').getByRole('button', { name: /Blue/ }).click();
  await player.reach(0);
  await expect(page.getByRole('banner')).toContainText('The <b>mill</b>');
  for (const cycle of [1, 2]) {
    await player.commit();
    await player.reach(cycle);
  }
  expect(player.placeOf('1st-Guards')[1]).toBeLessThan(40);
});

test('a file is refused or kept as it was, and two devices do not overwrite each other', async ({
  arrive,
  server,
}) => {
  const [desk, phone] = [await arrive(), await arrive({ ...PHONE, locale: 'ru' })];
  const { page } = desk;
  const peipus = String(execFileSync(TINFIELD, ['scenario', 'show', 'lake-peipus']));
  const open = (text: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'ice.toml', mimeType: '', buffer: Buffer.from(text) });
  await page.getByRole('link', { name: 'Scenario editor' }).click();
  await open(peipus.replace('cycles =', 'cylces ='));
  await expect(page.getByRole('alert')).toContainText(
    /Line \d+, column 1\..*Did you mean “cycles”\?/s,
  );
  await open(peipus.padEnd(2 << 20));
  await expect(page.getByRole('alert')).toContainText('longer than the limit');
  await open(peipus);
  await expectVerdict(desk, 'Ready to play');
  expect(await download(desk, join(server.folder, 'same.toml'))).toBe(peipus);

  await desk.button('Play').click();
  await page.getByText('Share this scenario').click();
  const playLink = await page.getByLabel('Link for playing').inputValue();
  await phone.page.goto(await page.getByLabel('Link for editing').inputValue());
  await page.keyboard.press('Escape');

  await test.step('a phone draws a fence by touch, and saves first', async () => {
    await phone.button('Изгородь').tap();
    for (const point of [
      [20, 90],
      [70, 100],
    ] as Point[]) {
      await phone.page.touchscreen.tap(...(await pixelOf(phone, point)));
    }
    await phone.button('Готово').tap();
    await phone.button(/^Изгородь Можно играть/).tap();
    await expectAccessible(phone);
    const saved = phone.page.waitForResponse('**/api/saved');
    await phone.button('Сохранить').tap();
    expect((await saved).ok()).toBe(true);
  });

  await desk.button('Battle').click();
  await page.getByLabel('Weather').selectOption('fog');
  await desk.button('Save').click();
  await desk.button(/^Take theirs/).click();
  await expect(page.getByRole('banner')).toContainText('Saved on the server');
  const theirs = await download(desk, join(server.folder, 'theirs.toml'));
  expect(theirs).toContain('kind = "fence"');
  expect(theirs).toContain(peipus.slice(0, peipus.indexOf('\n')));
  await desk.button('Undo').click();
  await expect(page.getByLabel('Weather')).toHaveValue('fog');

  await test.step('a man who is added can be named at once', async () => {
    await desk.button('Armies').click();
    await desk.button('Medium foot').click();
    await desk.button('Add a particular man').click();
    await page.getByRole('textbox', { name: 'His name' }).fill('The smith');
    await page.getByRole('textbox', { name: 'His name' }).fill('The old smith');
    expect((await draftOf(desk)).units.at(-1)?.men).toEqual([{ name: 'The old smith' }]);
  });

  await test.step('deleting it in one tab closes it in the other, and ends its link', async () => {
    const tab = await page.context().newPage();
    await tab.goto(`${server.address}#/editor`);
    await tab.getByRole('button', { name: /^Delete/ }).click();
    await tab.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByRole('heading', { name: 'Scenario editor' })).toBeVisible();
    await expect(page.getByRole('heading', { name: 'My scenarios' })).toHaveCount(0);
    await page.goto(playLink);
    await expect(page.getByRole('alert')).toHaveText('The server has no such scenario.');
    await expect(page.getByRole('link', { name: /my own copy/ })).toHaveCount(0);
  });
});
