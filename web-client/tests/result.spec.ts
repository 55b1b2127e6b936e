import { expect, expectAccessible, PHONE, test, type Player } from './harness';

/** The column of a table, as the first number in each of its cells. */
const numbersIn = async (cells: Promise<string[]>) => (await cells).map((it) => parseInt(it));

async function expectResult({ page }: Player, { view, welcome }: Player) {
  const { outcome, score, cycle } = view;
  const name = (side: 'blue' | 'red') => welcome.scenario.armies[side].name.en;
  const verdict = outcome?.winner ? `The ${name(outcome.winner)} won` : 'Neither side won';
  await expect(page.getByText(verdict)).toBeVisible();

  const chart = page.getByRole('img', { name: /^A chart/ });
  for (const [side, enemy] of [
    ['blue', 'red'],
    ['red', 'blue'],
  ] as const) {
    const { strength, out_of_action } = score[side];
    const left = `${name(side)}: ${strength - out_of_action} of ${strength}`;
    await expect(chart).toHaveAccessibleName(new RegExp(`After cycle ${cycle}:.*${left}`));
    // The units' losses add up to what the enemy scored for them.
    const table = page.getByRole('table', { name: `Men lost: ${name(side)}` });
    const losses = await numbersIn(table.locator('td:last-child').allInnerTexts());
    const lost = losses.reduce((sum, it) => sum + it, 0);
    expect(lost * welcome.scenario.points.enemy_lost).toBe(score[enemy].enemy_lost);
  }
  await page.getByText('As a table').click();
  await expect(page.getByRole('rowheader', { name: /^Cycle \d+$/ })).toHaveCount(cycle);
}

test('whoever is sent the link sees the result that the player saw', async ({ arrive }) => {
  const player = await arrive();
  const { page } = player;
  await page.getByRole('article', { name: 'Lake Peipus' }).getByRole('button').last().click();
  await player.reach(0);
  while (!player.view.outcome) {
    const { cycle } = player.view;
    await player.commit();
    const isResolved = () => player.view.cycle > cycle || !!player.view.outcome;
    await expect.poll(isResolved, { intervals: [10] }).toBe(true);
  }
  expect(player.view.score.blue.enemy_lost + player.view.score.red.enemy_lost).toBeGreaterThan(0);
  await expectResult(player, player);
  await expectAccessible(player);
  await player.button('Copy').click();
  await expect(player.button('Copied')).toBeVisible();

  const stranger = await arrive(PHONE);
  await stranger.page.goto(await page.getByLabel(/^Anyone with this link/).inputValue());
  await expectResult(stranger, player);
  const download = stranger.page.waitForEvent('download');
  await stranger.button('Download the record').tap();
  expect((await download).suggestedFilename()).toMatch(/^lake-peipus-\w{8}\.jsonl$/);
  await stranger.page.getByRole('link', { name: 'Watch the replay' }).tap();
  await expect(stranger.page).toHaveURL(/#\/replay\/\w{32}/);
});
