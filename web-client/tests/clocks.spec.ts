import type { Decree, ServerMessage } from '../src/generated';
import { begin, expect, expectAccessible, join, test, type Player } from './harness';

declare global {
  interface Window {
    popups: string[];
  }
}

async function propose(player: Player, kind: string, fill?: () => Promise<unknown>) {
  await player.choose('Pause, clock or umpire');
  await player.page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check();
  await fill?.();
  await player.button('Propose').click();
}

/** The console has tests of its own, so here the umpire speaks the protocol. */
async function decree({ page }: Player, decree: Decree, reason: string) {
  const answer = await page.evaluate(
    ([decree, reason]) =>
      new Promise((settle) => {
        const seat = localStorage.getItem(location.hash.replace('#/battle', 'tinfield/seat'));
        const { secret } = JSON.parse(seat ?? '') as { secret: string };
        const socket = new WebSocket(`ws://${location.host}/api/socket`);
        const send = (message: object) => socket.send(JSON.stringify(message));
        socket.onopen = () => send({ type: 'hello', secret });
        socket.onmessage = ({ data }) => {
          const news = JSON.parse(String(data)) as ServerMessage;
          const id = String(Math.random());
          if (news.type === 'console') {
            send({ type: 'decree', id, opening: news.opening?.number, reason, decree });
          } else if ('id' in news) {
            socket.close();
            settle(news);
          }
        };
      }),
    [decree, reason] as const,
  );
  expect(answer).toMatchObject({ type: 'accepted' });
}

test('two time zones share a clock, agree on it, and call an umpire', async ({ arrive }) => {
  const blue = await arrive({ timezoneId: 'Asia/Kolkata' });
  const red = await arrive({ timezoneId: 'Asia/Tokyo', permissions: ['notifications'] });
  const timer = ({ page }: Player) => page.getByRole('banner').getByRole('timer');

  await test.step('one deadline, in each player’s time, whatever his device says', async () => {
    // His device is three days fast, he is looking elsewhere, and his page is a trusted one.
    await red.page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 3 * 86_400_000;
      document.hasFocus = () => false;
      window.popups = [];
      window.Notification = class extends Notification {
        static override permission = 'granted' as const;
        static override requestPermission = () => Promise.resolve(this.permission);
        constructor(title: string, options?: NotificationOptions) {
          super(title, options);
          window.popups.push(`${title}: ${options?.body}`);
        }
      };
    });
    await blue.page.getByRole('radio', { name: 'A friend' }).check();
    await blue.page.getByText('Clock, teams and umpire').click();
    await blue.page.getByLabel('Clock', { exact: true }).selectOption('By post: a daily deadline');
    await blue.page.getByLabel('Time of the deadline').fill('18:00');
    await begin(blue, 'Brigade');
    const link = await blue.page.getByLabel('Invitation link').inputValue();
    await red.page.goto(link.replace('tinfield.test', '127.0.0.1'));
    await expect(red.page.getByText(/daily at 18:00 in .*21:30 your time/)).toBeVisible();
    await join(red, red.page.url());

    const [early, late] = [blue.page.getByText(/^Due /), red.page.getByText(/^Due /)];
    await expect(early).toContainText(/18:00 GMT\+5:30/);
    await expect(late).toContainText(/21:30 GMT\+9/);
    await expect(late).toHaveAttribute('datetime', String(await early.getAttribute('datetime')));
    await expect(timer(red)).toContainText(/hr|day/);
  });

  await test.step('he is called where browsers allow it, and told why not elsewhere', async () => {
    await blue.choose('Notifications');
    await expect(blue.page.getByText('only to pages that come by HTTPS')).toBeVisible();
    await blue.page.keyboard.press('Escape');
    await red.choose('Notifications');
    await red.page.getByLabel('With a notification').click();
    await expect(red.page.getByLabel('With a notification')).toBeChecked();
    await red.page.keyboard.press('Escape');
    await propose(blue, 'Adjourn');
    await expect(red.page).toHaveTitle(/^● The enemy awaits your answer/);
    expect(await red.page.evaluate(() => window.popups)).toEqual([
      'Brigade: The enemy awaits your answer',
    ]);
  });

  await test.step('they change the clock, pause and resume by agreement', async () => {
    await red.button('Decline').click();
    await expect(blue.page.getByText(/^The enemy declines to adjourn until/)).toBeVisible();
    await propose(blue, 'Change the clock', async () => {
      await blue.page.getByLabel('Clock', { exact: true }).selectOption('Minutes a cycle');
      await blue.page.getByLabel('Time for each cycle').selectOption('30 minutes');
      await expectAccessible(blue);
    });
    await expect(red.page.getByText('a change of clock (30 minutes a cycle)')).toBeVisible();
    await red.button('Accept').click();
    await expect(timer(red)).toContainText(/2\d:\d\d/);

    await propose(red, 'Pause');
    await blue.button('Accept').click();
    await expect(timer(red)).toContainText('The clock is stopped');
    await blue.button('Offer to resume').click();
    await red.button('Accept').click();
    await expect(timer(blue)).not.toContainText('The clock is stopped');
    await Promise.all([blue.commit(), red.commit()]);
    await Promise.all([blue.reach(1), red.reach(1)]);
  });

  const umpire = await arrive();
  await test.step('an umpire needs a link from each side', async () => {
    await propose(blue, 'Invite an umpire');
    await red.button('Accept').click();
    for (const player of [blue, red]) {
      await player.button('Get the link').click();
      await player.button('Invite').click();
      const link = await player.page.getByLabel('Link for Umpire').inputValue();
      await player.page.keyboard.press('Escape');
      await umpire.page.goto(link.replace('127.0.0.1', 'tinfield.test'));
      await umpire.button('Join the battle').click();
      if (player === blue)
        await expect(umpire.page.getByText('One side has vouched')).toBeVisible();
    }
    await expect(umpire.page).toHaveURL(/umpire$/);
  });

  await test.step('a dispute holds the clock until it is answered', async () => {
    await blue.choose('Dispute');
    await blue.page.getByLabel('What is wrong?').fill('Is that a wood?');
    await blue.button('Flag it').click();
    await expect(red.page.getByText('until the umpire answers a dispute')).toBeVisible();
    await expect(umpire.page).toHaveTitle(/^● A dispute/);
    const dispute = red.sitting.disputes[0]?.dispute ?? 0;
    await decree(umpire, { do: 'answer', dispute, public: false }, 'It is a wood.');
    await expect(blue.page.getByRole('list', { name: 'News' })).toContainText('It is a wood.');
    await expect(timer(red)).not.toContainText('The clock is stopped');
    expect(JSON.stringify(red.heard)).not.toMatch(/a wood[.?]/);
  });

  const spectator = await arrive();
  await test.step('a late draft is played, and a rewind takes everyone back', async () => {
    await blue.choose('Invite spectators');
    await spectator.page.goto(await blue.page.getByLabel(/Spectators. link/).inputValue());
    await blue.page.keyboard.press('Escape');
    await blue.march('First', [0, 10]);
    const before = blue.placeOf('First');
    await decree(umpire, { do: 'force' }, 'It is late.');
    await expect(blue.page.getByText('your time ran out, and your draft was played')).toBeVisible();
    await expect(red.page.getByText('the enemy’s time ran out')).toBeVisible();
    await expect(spectator.page.getByRole('banner')).toContainText('Cycle 2');
    expect(blue.placeOf('First')).not.toEqual(before);

    await decree(umpire, { do: 'rewind', to: 2 }, 'Forced by mistake.');
    await expect(blue.page.getByRole('list', { name: 'News' })).toContainText('Forced by mistake.');
    await expect(spectator.page.getByRole('banner')).toContainText('Cycle 1');
    expect(blue.placeOf('First')).toEqual(before);
    await expectAccessible(blue);
    await Promise.all([blue.commit(), red.commit()]);
    await expect(red.page.getByRole('banner')).toContainText('Cycle 2');
  });

  await test.step('spectators are shown out, and the start page keeps the time', async () => {
    await blue.choose('Invite spectators');
    await blue.button(/^Show the spectators out/).click();
    await expect(spectator.page.getByRole('alert')).toContainText('revoked');
    await red.page.getByRole('link', { name: 'To the start page' }).click();
    await expect(red.page.getByRole('link', { name: /Brigade/ })).toContainText(
      /Your orders.*with an umpire.*[23]\d:\d\d.*GMT\+9/s,
    );
  });
});
