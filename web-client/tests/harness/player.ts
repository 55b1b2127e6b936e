/** A person at a browser of his own, and a transcript of all that it sends and receives. */
import { expect, type Page } from '@playwright/test';
import type { ClientMessage, ServerMessage, View, Welcome } from '../../src/generated';
import { add, centreOf, type Point } from '../../src/geometry';
import { Camera, Sheet } from '../../src/map/camera';

export class Player {
  readonly sent: ClientMessage[] = [];
  readonly heard: ServerMessage[] = [];
  /** The replies to his requests, until the end of the battle releases its record. */
  readonly fetched: Promise<unknown>[] = [];
  /** Every reply of the server's that is in JSON. */
  readonly replies: { method: string; path: string; status: number; body: unknown }[] = [];
  /** Exceptions, and anything that the content security policy blocked. */
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => this.sent.push(JSON.parse(String(payload))));
      socket.on('framereceived', ({ payload }) => this.heard.push(JSON.parse(String(payload))));
    });
    page.on('response', (reply) => {
      const isOver = this.heard.some((it) => it.type === 'result' && it.report.view.outcome);
      if (isOver || !reply.url().includes('/api/')) return;
      this.fetched.push(reply.json().catch(() => undefined));
    });
    page.on('response', async (reply) => {
      if (reply.headers()['content-type'] !== 'application/json') return;
      const [method, path] = [
        reply.request().method().toLowerCase(),
        new URL(reply.url()).pathname,
      ];
      // The page may have gone.
      const body = await reply.json().catch(() => undefined);
      if (body !== undefined) this.replies.push({ method, path, status: reply.status(), body });
    });
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on('console', (message) => {
      const isNetwork = /Failed to load resource|WebSocket connection/.test(message.text());
      if (message.type() === 'error' && !isNetwork) this.errors.push(message.text());
    });
  }

  get welcome(): Welcome {
    const welcome = this.heard.findLast((message) => message.type === 'welcome');
    if (!welcome) throw new Error('not in a battle');
    return welcome;
  }

  get view(): View {
    const last = this.heard.findLast(({ type }) => type === 'result' || type === 'welcome');
    return last?.type === 'result' ? last.report.view : this.welcome.view;
  }

  /** The orders that the server holds for him. */
  get orders() {
    return this.heard.findLast((message) => 'desk' in message)?.desk.orders ?? [];
  }

  /** The units that he commands. */
  get units() {
    return this.heard.findLast((message) => 'team' in message)?.team.units;
  }

  get sitting() {
    return (this.heard.findLast((message) => 'sitting' in message) ?? this.welcome).sitting;
  }

  /** Opens an item of the battle's menu. */
  async choose(item: string) {
    await this.button('Menu').click();
    await this.page.locator('#menu').getByRole('button', { name: item, exact: true }).click();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  idOf(key: string): number {
    return this.welcome.scenario.muster.findIndex((unit) => unit.key === key);
  }

  /** The middle of a unit that he sees, on the table. */
  placeOf(key: string): Point {
    const unit = this.view.units.find(({ id }) => id === this.idOf(key));
    if (!unit) throw new Error(`${key} is not in sight`);
    return centreOf(unit.pose, unit.size);
  }

  /** Where a point of the table is in the window, while the whole table is shown. */
  async pixelOf(point: Point): Promise<Point> {
    const box = await this.page.getByLabel(/^The table\./).boundingBox();
    if (!box) throw new Error('the table is not shown');
    // An umpire sees the table from blue's edge.
    const console = this.heard.find((message) => message.type === 'console');
    const { scenario, side } = console ? { ...console, side: 'blue' as const } : this.welcome;
    const screen: Point = [box.width, box.height];
    const { width = 0, height = 0 } = { ...this.page.viewportSize() };
    const sheet = Sheet.suiting(scenario.table, scenario.armies[side].edge, [width, height]);
    return add([box.x, box.y], Camera.showingAll(sheet, screen).toScreen(point));
  }

  async click(point: Point) {
    await this.page.mouse.click(...(await this.pixelOf(point)));
  }

  async drag(from: Point, to: Point) {
    const { mouse } = this.page;
    await mouse.move(...(await this.pixelOf(from)));
    await mouse.down();
    await mouse.move(...(await this.pixelOf(to)), { steps: 2 });
    await mouse.up();
  }

  /** Drags a unit, and waits until the server has its order. */
  async march(key: string, by: Point) {
    const order = () => this.orders.find(({ unit }) => unit === this.idOf(key))?.actions;
    const before = order();
    await this.drag(this.placeOf(key), add(this.placeOf(key), by));
    await expect.poll(order, { intervals: [10] }).not.toEqual(before);
  }

  /** Selects a unit in the army list. */
  async pick(name: string) {
    await this.page.getByRole('navigation').getByRole('button', { name }).first().click();
  }

  async commit() {
    await this.button(/^Commit/).click();
  }

  /** Waits until orders can be given for this cycle. */
  async reach(cycle: number) {
    const heading = cycle ? `Cycle ${cycle} of` : 'Deployment';
    await expect(this.page.getByRole('banner')).toContainText(heading);
    await this.hear(cycle);
  }

  /** Waits until the server has offered this cycle's orders, or has ended the battle. */
  async hear(cycle: number) {
    const isNews = (it: ServerMessage) =>
      it.type === 'options'
        ? it.opening === cycle + 1
        : it.type === 'result' && it.report.view.outcome;
    await expect.poll(() => this.heard.some(isNews), { intervals: [10] }).toBe(true);
  }
}
