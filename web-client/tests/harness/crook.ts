/** Stands between a browser and the server as a crooked server would: it signs with its own key. */
import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { Commit, Report, ServerMessage, Welcome } from '../../src/generated';

const word = (value: number) => value.toString(16).padStart(8, '0');

export class Crook {
  /** Changes a report before it is signed. */
  rewrite: (report: Report) => void = () => {};
  readonly #keys = generateKeyPairSync('ed25519');
  #seat = { battle: '', side: '', opening: 0 };

  async standBefore(page: Page) {
    await page.routeWebSocket(/api\/socket/, (browser) => {
      browser.connectToServer().onMessage((text) => {
        const message = JSON.parse(String(text)) as ServerMessage;
        this.#forge(message);
        browser.send(JSON.stringify(message));
      });
    });
    await page.reload();
  }

  #forge(message: ServerMessage) {
    if (message.type === 'welcome') this.#greet(message);
    if (message.type === 'reports') message.reports.forEach((report) => this.#report(report));
    if (message.type === 'result') this.#report(message.report);
    if (message.type === 'welcome' || message.type === 'result') {
      this.#seat.opening = message.opening?.number ?? 0;
    }
    if ('desk' in message) this.#orders(this.#seat.opening, message.desk.commit);
  }

  #greet(welcome: Welcome) {
    const { x = '' } = this.#keys.publicKey.export({ format: 'jwk' });
    welcome.server_key = Buffer.from(x, 'base64url').toString('hex');
    this.#seat = {
      battle: welcome.battle,
      side: welcome.side === 'blue' ? '00' : '01',
      opening: 0,
    };
    for (const report of welcome.reports) this.#report(report);
  }

  #report(report: Report) {
    this.rewrite(report);
    const { battle, side } = this.#seat;
    const { link, view, entries, opening, played } = report;
    const digest = createHash('sha256')
      .update(JSON.stringify([view, entries]))
      .digest('hex');
    report.signature = this.#sign('step', battle + word(opening.number) + link);
    report.receipt = { digest, signature: this.#sign('result', link + side + digest) };
    this.#orders(opening.number, played?.commit);
  }

  #orders(opening: number, commit?: Commit | null) {
    if (!commit) return;
    const { battle, side } = this.#seat;
    const seat = battle + word(opening) + side + word(commit.revision);
    commit.receipt.signature = this.#sign('orders', seat + commit.nonce + commit.receipt.digest);
  }

  #sign(purpose: string, hex: string) {
    const statement = Buffer.concat([Buffer.from(`tinfield/${purpose}`), Buffer.from(hex, 'hex')]);
    return sign(null, statement, this.#keys.privateKey).toString('hex');
  }
}
