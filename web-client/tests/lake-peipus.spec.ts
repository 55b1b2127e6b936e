import {
  expect,
  expectAccessible,
  fight,
  fightToTheEnd,
  meet,
  test,
  verifyRecord,
  type Player,
} from './harness';

/** How many of the table's pixels have the blue of a surcoat, which no block has. */
const surcoats = ({ page }: Player) =>
  page.getByLabel(/^The table\./).evaluate((canvas: HTMLCanvasElement) => {
    const image = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(image?.data.buffer ?? []).filter((abgr) => abgr === 0xff9a502b).length;
  });

const eventsOf = ({ heard }: Player) =>
  heard.findLast((it) => it.type === 'result')?.report.entries.map(({ event }) => event) ?? [];

async function holdFire(player: Player, name: string) {
  await player.pick(name);
  await player.page.getByLabel('Do not shoot').check();
}

test('two browsers fight Lake Peipus man by man, and its record verifies', async ({
  arrive,
  server,
}) => {
  const [blue, red] = [await arrive(), await arrive()];
  const { page } = blue;
  await meet(blue, red, 'Lake Peipus');
  await fight(blue, red);

  // Nobody shoots, and these knights cannot fail their nerve, so no die prevents the melee.
  await holdFire(blue, 'Crossbowmen');
  await holdFire(red, 'Archers');
  await blue.drag(blue.placeOf('dorpat'), blue.placeOf('axes'));
  await expect(page.getByRole('list', { name: 'Orders' })).toContainText('Attack: Novgorod axes');
  await page.getByLabel('Gait').selectOption('trot');
  await blue.drag(blue.placeOf('brothers'), blue.placeOf('novgorod'));
  await page.getByRole('group', { name: 'Novgorod spears' }).getByText('Attack, trot').click();
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText(
    'nerve to attack: 100%',
  );
  const trot = [{ do: 'attack', gait: 'trot' }];
  await expect
    .poll(() => blue.orders.flatMap(({ actions }) => actions ?? []))
    .toMatchObject([...trot, ...trot]);

  expect(await surcoats(blue)).toBeLessThan(20);
  await blue.button('The Komtur').click();
  await expect(page.getByRole('tooltip')).toContainText(/The Komtur.*leader.*knight, lance/s);
  await expect.poll(() => surcoats(blue)).toBeGreaterThan(2000);
  await blue.button('The whole table').click();

  while (!eventsOf(blue).some(({ event }) => event === 'duelled')) await fight(blue, red);
  const log = page.getByRole('log');
  const melee = log
    .getByRole('listitem')
    .filter({ hasText: /fought \d+ duels? with/ })
    .first();
  const duels = Number(/fought (\d+)/.exec(await melee.innerText())?.[1]);
  await expect(melee.getByRole('group')).toHaveCount(0);
  await melee.getByRole('button', { name: 'Every throw' }).click();
  await expect(melee.getByRole('group')).toHaveCount(duels);
  const duel = melee.getByRole('group').first();
  await expect(duel.getByRole('img')).toHaveCount(2);
  await expect(duel).toContainText(/(won|tied|held) \d:\d/);
  await expectAccessible(blue);
  await duel.getByRole('button', { name: '§' }).click();
  await expect(page.getByRole('dialog')).toContainText(/melee\.(duel|hold)/);
  await page.keyboard.press('Escape');
  await melee.getByRole('button', { name: 'Look closely' }).click();
  await expect.poll(() => surcoats(blue)).toBeGreaterThan(500);

  // He is still looking at the past, and the next result must bring him back.
  await fightToTheEnd(blue, red);
  await verifyRecord(blue, server);
});

test('a rule that both books have is read from the one that is asked for', async ({ arrive }) => {
  const { page } = await arrive();
  await page.getByRole('region', { name: 'Middle Ages' }).getByRole('link').click();
  const rates = page
    .getByRole('article')
    .filter({ has: page.getByText('move.rates', { exact: true }) });
  await expect(rates).toContainText(/gallop/i);
  await page.getByRole('link', { name: 'Napoleonic wars' }).click();
  await expect(rates).toContainText(/column/i);
});
