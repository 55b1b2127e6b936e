import type { ChatRemark } from '../src/generated';
import { begin, expect, expectAccessible, join, PHONE, test, type Player } from './harness';

const remarksOf = ({ heard }: Player): ChatRemark[] =>
  heard.flatMap((message) => (message.type === 'said' ? message.remark : []));
const marksOf = ({ heard }: Player) =>
  heard.flatMap((message) => (message.type === 'pointed' ? message.mark : []));

test('a team shares an army, talks, points, and comes back for a rematch', async ({ arrive }) => {
  const [anna, boris, clara] = [await arrive(), await arrive(PHONE), await arrive()];
  const dialog = anna.page.getByRole('dialog');

  await test.step('the captain gathers a team, and deals out the army', async () => {
    await anna.page.getByRole('radio', { name: 'A friend' }).check();
    await anna.page.getByText('Clock, teams and umpire').click();
    await anna.page.getByLabel('Players a side').selectOption('Up to 2 a side');
    await anna.page.getByLabel('Your name').fill('Anna');
    await begin(anna, 'Brigade');
    await join(clara, await anna.page.getByLabel('Invitation link').inputValue(), 'Clara');

    await anna.button('Gather your team').click();
    await anna.button('Invite').click();
    await boris.page.goto(await dialog.getByLabel(/^Link for/).inputValue());
    await expect(boris.page.getByRole('heading', { level: 1 })).toContainText('join a team');
    const terms = boris.page.getByRole('list', { name: 'Clock, teams and umpire' });
    await expect(terms).toContainText(/up to 2 against 2.*Anna.*Clara.*No umpire/s);
    await join(boris, boris.page.url(), '<b>Борис</b>');
    await expect(dialog.getByRole('listitem', { name: '<b>Борис</b>' })).toContainText('here');

    for (const [command, name] of [
      ['Brigadier', 'Anna'],
      ['no general', '<b>Борис</b>'],
    ] as const) {
      await dialog.getByLabel(new RegExp(`all.*${command}`)).selectOption(name);
    }
    await expect.poll(() => boris.units).toEqual(['Guns', 'Dragoons'].map((it) => boris.idOf(it)));
    await expectAccessible(anna);
    await anna.button('Close').click();
    await expect(anna.button('Gather your team')).toBeHidden();
  });

  await test.step('the side is in when all are', async () => {
    await Promise.all([anna.commit(), clara.commit()]);
    await expect(anna.page.getByText('Not yet in: <b>Борис</b>.')).toBeVisible();
    await expect(clara.page.getByRole('banner')).toContainText('The enemy is writing orders');
    await expect(boris.page).toHaveTitle(/^● Your orders/);
    await boris.button('Commit deployment').tap();
    await Promise.all([anna, boris, clara].map((player) => player.reach(1)));
  });

  await test.step('each orders his own, and sees the drafts of the other', async () => {
    await anna.march('First', [0, 10]);
    await boris.button('Army').tap();
    await boris.pick('First');
    const panel = boris.page.getByRole('region', { name: 'Selection' });
    await expect(panel).toContainText(/Commanded by Anna\s*Move/);
    await expect(panel.getByRole('button', { name: 'Advance' })).toBeHidden();
    await boris.page.keyboard.press('ArrowUp');
    await boris.button('The whole table').tap();
    expect(boris.sent.filter((it) => it.type === 'command' && it.opening === 2)).toEqual([]);
  });

  await test.step('words reach only those they are for', async () => {
    await anna.button(/^Chat/).click();
    for (const [channel, text] of [
      ['Your side', 'Take the <i>hill</i>'],
      ['Everyone', 'Good luck'],
    ] as const) {
      await anna.button(channel).click();
      await anna.page.getByLabel('Message').fill(text);
      await anna.page.getByLabel('Message').press('Enter');
    }
    await expect(clara.button(/^Chat/)).toContainText('Anna: Good luck');
    expect(remarksOf(clara).map(({ text }) => text)).toEqual(['Good luck']);
    await boris.button(/^Chat\s*unread: 2/i).tap();
    await boris.button(/^Your side\s*unread: 1/).tap();
    await expect(boris.page.getByRole('log', { name: 'Chat' })).toContainText('the <i>hill</i>');
    await expect(boris.page).not.toHaveTitle(/^\(/);
    await expectAccessible(boris);
  });

  await test.step('marks are made by finger, mouse and keyboard', async () => {
    await boris.button('Ping or arrow').tap();
    await boris.page.touchscreen.tap(...(await boris.pixelOf(boris.placeOf('Guns'))));
    await expect(anna.page.getByText(/Борис.* marks the map, \d cm from Guns/)).toBeAttached();

    await anna.button('Your side').click();
    await anna.button('Ping or arrow').click();
    await anna.drag([30, 30], [30, 70]);
    await anna.pick('Fifth');
    for (const key of ['p', 'w', 'Shift+ArrowUp', 'Enter']) await anna.page.keyboard.press(key);
    await expect.poll(() => marksOf(boris)).toHaveLength(3);
    const rounded = marksOf(boris).map(({ from, to }) => [...from, ...(to ?? [])].map(Math.round));
    expect(rounded.slice(1)).toEqual([
      [30, 30, 30, 70],
      [100, 25, 100, 35],
    ]);
    expect(anna.orders.map(({ unit }) => unit)).toEqual([anna.idOf('First')]);

    await anna.button('Attach a ping or an arrow').click();
    await anna.click([120, 60]);
    await expect(anna.page.getByLabel('Message')).toBeFocused();
    await anna.page.keyboard.type('Here\n');
    await boris.page.reload();
    await boris.button(/^Chat/i).tap();
    await boris.button('Show on the map').tap();
    await expect(boris.page.getByText('Anna · Your side')).toBeVisible();
  });

  await test.step('the captain resigns, and all meet again on the other side', async () => {
    await anna.choose('Resign');
    await dialog.getByRole('button', { name: 'Resign' }).click();
    await anna.button('Rematch, with the sides swapped').click();
    await expect(clara.page.getByText('The enemy offers a rematch')).toBeVisible();
    expect(marksOf(clara)).toEqual([]);
    await clara.button('Accept').click();
    for (const player of [anna, boris]) await player.button('To the rematch').click();
    for (const [player, seat] of [
      [clara, 'blue'],
      [anna, 'red'],
      [boris, 'red-2'],
    ] as const) {
      await expect(player.page).toHaveURL(new RegExp(`/${seat}$`));
    }
    await anna.choose('Players');
    await expect(dialog.getByRole('listitem', { name: '<b>Борис</b>' })).toContainText('here');
  });

  await test.step('one who is removed is told so', async () => {
    await anna.button('Remove').click();
    await anna.button('Empty the seat').click();
    await expect(boris.page.getByText('This seat is no longer yours')).toBeVisible();
  });
});
