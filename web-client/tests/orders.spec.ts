import type { Point } from '../src/geometry';
import { expect, expectAccessible, fight, meet, PHONE, TABLET, test, type Player } from './harness';

const BRIGADE = ['First', 'Second', 'Third', 'Fourth', 'Fifth'];

const seen = (player: Player, key: string) =>
  player.view.units.find(({ id }) => id === player.idOf(key));
const deedsOf = (player: Player, key: string) =>
  player.orders.find(({ unit }) => unit === player.idOf(key))?.actions?.map((step) => step.do);

async function takeTheField(blue: Player, red: Player) {
  await meet(blue, red, 'Brigade');
  await fight(blue, red);
}

/** Counts every press of a button, a finger or a key from now on. */
async function countGestures({ page }: Player) {
  const counter = await page.evaluateHandle(() => {
    const counter = { gestures: 0 };
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => counter.gestures++, true);
    }
    return counter;
  });
  return () => counter.evaluate(({ gestures }) => gestures);
}

test('a brigade advances in line in four gestures, and goes on until it is there', async ({
  arrive,
}) => {
  const [blue, red] = [await arrive(), await arrive()];
  const { page } = blue;
  await takeTheField(blue, red);
  const gestures = await countGestures(blue);

  await blue.button('Select all under Brigadier').click();
  await blue.button('Line abreast').click();
  await expect.poll(() => JSON.stringify(blue.orders)).toContain('pace');
  await blue.march('Third', [0, 40]);
  await fight(blue, red);
  expect(await gestures()).toBe(4);

  // A warning stands, and costs no press.
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('Still limbered');
  await fight(blue, red);
  expect(await gestures()).toBe(5);

  const stopped = page.getByRole('status').filter({ hasText: 'Something has happened' });
  const isOnTheMove = () => blue.view.own.some(({ actions }) => actions?.length);
  const reasons: string[] = [];
  const first = blue.view.cycle;
  while (isOnTheMove()) {
    await blue.button('Go on until something happens').click();
    do {
      const next = red.view.cycle + 1;
      await expect(blue.button('Take back')).toBeVisible();
      await red.commit();
      await Promise.all([blue.reach(next), red.reach(next)]);
      // Nobody steps off before the last is in line.
      const fronts = BRIGADE.map((key) => seen(blue, key)?.pose.at[1] ?? NaN);
      expect(Math.max(...fronts) - Math.min(...fronts)).toBeLessThan(4);
      await expect(stopped.or(blue.button('Take back'))).toBeVisible();
    } while (!(await stopped.isVisible()));
    reasons.push(await stopped.innerText());
  }
  expect(blue.view.cycle - first).toBeGreaterThan(reasons.length);
  expect(reasons.join()).toMatch(/Fifth: threatened by Hussars.*order carried out/s);
  const line = BRIGADE.map((key) => seen(blue, key));
  for (const unit of line) {
    expect(unit).toMatchObject({ formation: 'line', pose: { facing: 0 } });
    expect(unit?.pose.at[1]).toBeCloseTo(66, 0);
  }
  const across = line.map((unit) => unit?.pose.at[0] ?? 0);
  expect(across).toEqual(across.toSorted((a, b) => a - b));

  await blue.button('Go on until something happens').click();
  await blue.button('Stop').click();
  await red.commit();
  await expect(blue.button('Commit orders')).toBeEnabled();
});

test('pointing gives the odds, and a rehearsal changes nothing', async ({ arrive }) => {
  const [blue, red] = [await arrive(), await arrive()];
  const { page } = blue;
  await takeTheField(blue, red);

  await page.getByRole('list', { name: 'Warnings' }).getByRole('button', { name: 'Guns' }).click();
  await blue.button('Form, unlimbered').click();
  await expect(page.getByRole('list', { name: 'Warnings' })).toBeHidden();
  await page.mouse.move(...(await blue.pixelOf(blue.placeOf('Hussars'))));
  await expect(page.getByRole('group', { name: 'Hussars' })).toContainText(
    /\d+ di(c?)e, hit on \d\+, [\d.]+ figures expected/,
  );

  await blue.march('Dragoons', [0, 25]);
  const [draft, heard] = [blue.orders, red.heard.length];
  await blue.button('Rehearse this cycle').click();
  const trial = page.getByRole('dialog', { name: 'Rehearsal' });
  await expect(trial.getByRole('button', { name: 'Try it' })).toBeEnabled();
  await trial.getByText('Enemy in sight').click();
  await trial.getByRole('button', { name: 'Hussars' }).click();
  await page.keyboard.press('t');
  await trial.getByRole('group', { name: 'Dragoons' }).waitFor();
  await page.keyboard.press('Escape');
  await trial.getByRole('button', { name: 'Advance' }).click();
  await expectAccessible(blue);
  await trial.getByRole('button', { name: 'Try it' }).click();
  await expect(trial.getByRole('log')).toContainText('Cycle 1');
  await trial.getByRole('button', { name: 'Roll again' }).click();
  await expect(trial).toContainText('Trial 2');
  const after = blue.heard.flatMap((it) =>
    it.type === 'advice' && it.advice.ask === 'rehearse' ? it.advice.rehearsal.view.units : [],
  );
  const yOf = (key: string) => after.find(({ id }) => id === blue.idOf(key))?.pose.at[1];
  expect(yOf('Hussars')).toBeLessThan(85);
  expect(yOf('Dragoons')).toBeGreaterThan(60);

  await trial.getByRole('button', { name: 'Leave the rehearsal' }).click();
  await expect(trial).toBeHidden();
  expect([blue.orders, red.heard.length]).toEqual([draft, heard]);
});

test('the keyboard alone gives a cycle’s orders', async ({ arrive }) => {
  const [blue, red] = [await arrive(), await arrive()];
  const { page } = blue;
  await takeTheField(blue, red);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (name: string) => {
    const isThere = () => blue.button(name).evaluate((it) => it === document.activeElement);
    for (let tabs = 0; !(await isThere()); tabs++) {
      expect(tabs, `Tab never reaches ${name}`).toBeLessThan(80);
      await press('Tab');
    }
  };

  await press('n', 'b', 'e', 'e');
  await expect(page.getByRole('heading', { name: 'Units selected: 6' })).toBeVisible();
  await press('Escape', 'Shift+N');
  await expect(page.getByRole('region', { name: 'Selection' })).toBeFocused();
  await tabTo('Move');
  await press('Enter');
  await tabTo('Set');
  await press('Enter', 'Escape');
  await expect(page.getByRole('list', { name: 'Orders' })).toContainText(/Move.*\d+ cm ahead/s);
  await press('t');
  await expect(page.getByRole('group', { name: 'Hussars' })).toContainText(/Melee: wins \d+%/);
  await expectAccessible(blue);
  await press('Tab', 'Enter', 'v');
  await expect.poll(() => JSON.stringify(blue.heard)).toContain('"dead-ground"');
  await press('Escape', 'Control+Enter');
  await expect(blue.button('Take back')).toBeVisible();
  expect(deedsOf(blue, 'Dragoons')).toEqual(['move', 'charge']);

  // The wheel is to the right, so the left flank has the farthest to go, and sets the pace.
  const paces = BRIGADE.map((key) => {
    const [march] = blue.orders.find(({ unit }) => unit === blue.idOf(key))?.actions ?? [];
    return march?.do === 'move' ? (march.pace ?? NaN) : NaN;
  });
  expect(paces).toEqual(paces.toSorted((a, b) => b - a));
  expect(paces[0]).toBeGreaterThan(4 * (paces[4] ?? NaN));
});

for (const [device, screen] of Object.entries({ tablet: TABLET, phone: PHONE })) {
  test(`touch alone gives a cycle’s orders on a ${device}`, async ({ arrive }) => {
    const [blue, red] = [await arrive(screen), await arrive()];
    const { page } = blue;
    await takeTheField(blue, red);
    const glass = await page.context().newCDPSession(page);
    const touch = async (key: string, by?: Point) => {
      const [x, y] = await blue.pixelOf(blue.placeOf(key));
      const send = (
        type: 'touchStart' | 'touchMove' | 'touchEnd',
        ...touchPoints: { x: number; y: number }[]
      ) => glass.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', { x, y });
      if (by) await send('touchMove', { x: x + by[0], y: y + by[1] });
      await send('touchEnd');
    };

    await blue.button('Select several').tap();
    await touch('First');
    await touch('Fifth');
    await blue.button('Select several').tap();
    await touch('First', [0, -40]);
    await touch('Dragoons');
    await blue.button('Advance').tap();
    await touch('Hussars');
    const card = page.getByRole('group', { name: 'Hussars' });
    await expect(card).toContainText(/Comes to grips: \d+%/);
    await expectAccessible(blue);
    await card.getByRole('button', { name: 'Charge', exact: true }).tap();
    await blue.button('Commit orders').tap();
    await expect(blue.button('Take back')).toBeVisible();
    expect(['First', 'Fifth', 'Dragoons'].map((key) => deedsOf(blue, key))).toEqual([
      ['move'],
      ['move'],
      ['move', 'charge'],
    ]);
  });
}
