import { add, type Point } from '../src/geometry';
import { expect, fight, meet, test } from './harness';

test('an invitation works once, and leads its joiner back to his seat', async ({ arrive }) => {
  const [blue, red, late] = [await arrive(), await arrive(), await arrive({ locale: 'ru' })];
  const link = await meet(blue, red);

  await late.page.goto(link);
  await expect(late.page.getByRole('alert')).toContainText('место занято');
  await late.page.goto(link.slice(0, -3));
  await expect(late.page.getByRole('alert')).toContainText('Приглашение недействительно');

  await red.page.goto(`${link}.`);
  await expect(red.page).toHaveURL(/#\/battle\/\w+\/red/);
  await red.page.getByRole('link', { name: 'To the start page' }).click();
  await expect(red.page.getByRole('link', { name: /Maida/ })).toContainText('Your orders');
});

test('orders outlive a crash of the server and a reload', async ({ arrive, server }) => {
  const [blue, red] = [await arrive(), await arrive()];
  await meet(blue, red);
  await red.commit();
  await expect(red.button('Take back')).toBeVisible();

  await server.kill();
  await expect(blue.page.getByRole('alert')).toContainText('No connection');
  const [x, y] = blue.placeOf('58th');
  await blue.drag([x, y], [x - 10, y - 8]);
  await server.start();
  await blue.page.reload();
  await expect.poll(() => blue.orders).toHaveLength(1);

  await blue.commit();
  await Promise.all([blue.reach(1), red.reach(1)]);
  expect(blue.placeOf('58th')[1]).toBeCloseTo(y - 8, 0);
});

test('what cannot be done says why, and the keyboard gives orders', async ({ arrive }) => {
  const [blue, red] = [await arrive({ reducedMotion: 'no-preference' }), await arrive()];
  const { page } = blue;
  await meet(blue, red);

  await blue.march('78th', [15, 0]);
  await expect(page.getByText('inside your deployment zone')).toBeVisible();
  await expect(blue.button('Commit deployment')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await fight(blue, red);

  await blue.pick('1/81st Foot');
  await expect(blue.button('Form, line')).toBeDisabled();
  await blue.button('Form, line').press('Enter');
  await expect(page.getByText('It is already in line.')).toBeVisible();
  await blue.button('§ Manoeuvres').click();
  await expect(page.getByRole('dialog')).toContainText('move.manoeuvre');
  await page.keyboard.press('Escape');

  const [x] = blue.placeOf('81st');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Control+Enter');
  await red.commit();
  await expect(blue.button('Pause')).toBeVisible();
  await blue.button('Skip to the present').click();
  expect(blue.placeOf('81st')[0]).toBeCloseTo(x + 10, 0);
});

test('a draw can be declined, and a player can resign', async ({ arrive }) => {
  const [blue, red] = [await arrive(), await arrive()];
  await meet(blue, red);
  const choose = async (name: string) => {
    await blue.button('Menu').click();
    await blue.button(name).click();
    await blue.page.getByRole('dialog').getByRole('button', { name }).click();
  };

  await choose('Offer a draw');
  await expect(blue.page.getByText('You have offered a draw')).toBeVisible();
  await red.button('Decline').click();
  await expect(blue.page.getByText('You have offered a draw')).toBeHidden();
  await choose('Resign');
  await expect(red.page.getByRole('dialog', { name: 'Victory' })).toContainText(
    'The British resigned',
  );
});

test('the browser raises the alarm at a die that has been changed', async ({ arrive }) => {
  const [blue, red] = [await arrive(), await arrive()];
  await meet(blue, red);
  await fight(blue, red);
  await blue.pick('Lemoine');
  await blue.page.routeWebSocket(/socket/, (browser) => {
    const bend = (_: string, face: string) => `"faces":[${(Number(face) % 6) + 1}`;
    browser
      .connectToServer()
      .onMessage((text) => browser.send(String(text).replace(/"faces":\[(\d)/g, bend)));
  });
  await fight(blue, red);
  await expect(blue.page.getByText(/Dice checked: [1-9]/)).toBeVisible();
  await blue.page.reload();
  await expect(blue.page.getByRole('dialog', { name: 'The dice do not check' })).toBeVisible();
});

test('a finger moves a unit, sets its facing and commits', async ({ arrive }) => {
  const tablet = { hasTouch: true, viewport: { width: 820, height: 1100 } };
  const [blue, red] = [await arrive(tablet), await arrive()];
  await meet(blue, red);
  await fight(blue, red);
  const screen = await blue.page.context().newCDPSession(blue.page);
  // Each is a flick, however slow the machine: one must not swallow the tap that follows it.
  const swipe = async ([x, y]: Point, [right, down]: Point) => {
    const start = Date.now() / 1000;
    const send = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      after: number,
      touchPoints: { x: number; y: number }[],
    ) => screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after });
    await send('touchStart', 0, [{ x, y }]);
    await send('touchMove', 0.01, [{ x: x + right, y: y + down }]);
    await send('touchEnd', 0.015, []);
  };

  const unit = await blue.pixelOf(blue.placeOf('81st'));
  // On an upright screen the enemy is at the top.
  await swipe(unit, [0, -40]);
  // The round handle is 38 pixels ahead of where the unit will stand.
  await swipe(add(unit, [0, -40 - 38]), [38, 0]);
  await blue.button('Commit orders').tap();
  await expect(blue.button('Take back')).toBeVisible();
  const turn = { do: 'turn', facing: expect.closeTo(135, -1.5) };
  expect(blue.orders).toMatchObject([{ unit: blue.idOf('81st'), actions: [{ do: 'move' }, turn] }]);
});
