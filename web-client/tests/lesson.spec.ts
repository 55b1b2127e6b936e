import { distance, type Point } from '../src/geometry';
import { expect, expectAccessible, PHONE, test, type Player } from './harness';

const coachOf = ({ page }: Player) => page.getByRole('region', { name: 'The coach' });
const ringed = ({ page }: Player) => page.locator('[data-ringed]');

/** Where the coach's ring is, and the head of his arrow. */
async function pointedAt({ page }: Player): Promise<Point[]> {
  const marks = page.locator('[data-gesture] .edge:is(circle, [transform])');
  await expect(marks).not.toHaveCount(0);
  const places = await marks.evaluateAll((all: SVGGraphicsElement[]) =>
    all.map((it): Point => [it.getScreenCTM()?.e ?? 0, it.getScreenCTM()?.f ?? 0]),
  );
  return places.reverse();
}

test('a learner who follows the coach sees all four things, by mouse, keys and touch', async ({
  arrive,
}) => {
  const player = await arrive({ hasTouch: true });
  const { page } = player;
  const coach = coachOf(player);
  await expect(page.getByRole('article', { name: 'Maida' })).toBeVisible();
  await expect(page.getByRole('article', { name: 'A first fight' })).toBeHidden();
  await expectAccessible(player);
  await page.getByRole('link', { name: 'Learn in five minutes' }).click();

  await test.step('he drags where the arrow shows', async () => {
    await expect(coach).toContainText('Drag the Battalion to the flag');
    await expectAccessible(player);
    const [from = [0, 0], to = [0, 0]] = await pointedAt(player);
    expect(distance(from, await player.pixelOf(player.placeOf('battalion')))).toBeLessThan(2);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
    await expect(ringed(player)).toHaveText('Commit orders');
    await ringed(player).click();
    await expect(coach).toContainText('one token turned out to be a French column');
  });

  await test.step('he leaves, reloads, and is where he was', async () => {
    await coach.getByRole('link', { name: 'Leave the lesson' }).click();
    await page.reload();
    await page.getByRole('link', { name: 'Go on with the lesson' }).click();
    await expect(coach).toContainText('Drag the Battery onto the enemy');
    await expect(coach.getByRole('img', { name: 'Done' })).toHaveCount(1);
  });

  await test.step('he fires by keyboard, and each ringed button is given the focus', async () => {
    await page.keyboard.press('n');
    await expect(coach).toContainText('N selects');
    await expect(ringed(player)).toHaveText(/Battery/);
    await page.keyboard.press('n');
    for (const name of [/^Fire$/, /French column/, /Commit orders/]) {
      await expect(ringed(player)).toHaveText(name, { useInnerText: true });
      await expect(ringed(player)).toBeFocused();
      await page.keyboard.press('Enter');
    }
    await expect(coach).toContainText(/Figures felled by your fire|No luck with the dice/);
  });

  await test.step('he forms square by touch', async () => {
    await expect(coach).toContainText('Cavalry!');
    const [battalion = [0, 0]] = await pointedAt(player);
    await page.touchscreen.tap(...battalion);
    for (const name of [/square/i, /Commit orders/]) {
      await expect(ringed(player)).toHaveText(name);
      await ringed(player).tap();
    }
    await expect(coach).toContainText(/The dragoons .* the square/);
  });

  await test.step('he sends the squadron the wrong way, and is put right', async () => {
    await expect(coach).toContainText('Drag the Squadron up to the ridge');
    await player.march('squadron', [-15, 0]);
    await expect(coach).toContainText('will see nothing from there');
    await coach.getByRole('button', { name: 'Do it for me' }).click();
    await expect(ringed(player)).toHaveText('Commit orders');
    await ringed(player).click();
    await expect(coach).toContainText('A dummy: nobody was there!');
    await expect(coach.getByRole('img', { name: 'Done' })).toHaveCount(4);
  });

  // The dice may have ended the battle in that very cycle.
  if (player.view.outcome) await page.getByRole('dialog').press('Escape');
  await coach.getByRole('button', { name: 'Fight a real battle' }).click();
  await expect(page.getByRole('banner')).toContainText('Maida');
  await expect(coach).toBeHidden();
});

test('a learner who gives no orders comes to a result, and can begin again', async ({ arrive }) => {
  const player = await arrive(PHONE);
  const { page } = player;
  await page.getByRole('link', { name: 'Learn in five minutes' }).tap();
  await expect(coachOf(player)).toContainText('Drag the Battalion');
  while (!player.view.outcome) {
    const { cycle } = player.view;
    await player.reach(cycle);
    await expect(coachOf(player)).toContainText(/Drag the|Cavalry!|Commit|Try again/);
    await player.commit();
    const isResolved = () => player.view.cycle > cycle || !!player.view.outcome;
    await expect.poll(isResolved, { intervals: [10] }).toBe(true);
  }
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();
  await coachOf(player).getByRole('link', { name: 'Begin the lesson again' }).tap();
  await expect(coachOf(player)).toContainText('You lead the blue army');
});
