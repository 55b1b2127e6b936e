/** A real `tinfield serve` on a database of its own. */
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { PreviewServer } from 'vite';

export const TINFIELD = process.env.TINFIELD_BIN ?? resolve('../target/debug/tinfield');
/** A folder made by `npm run build`, to try in place of the client that is in the program. */
const CLIENT = process.env.TINFIELD_CLIENT;

const SCENARIOS = ['corps', 'brigade', 'firefight', 'volley', 'long-range']
  .map((name) => `tests/${name}.toml`)
  .concat('../server/tests/skirmish.toml');

export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), 'tinfield-'));
  /** The lines of its standard output. */
  readonly printed: string[] = [];
  port = '0';
  #database = `sqlite:${join(this.folder, 'tinfield.db')}`;
  #process?: ChildProcess;
  #front?: PreviewServer;

  /** Not localhost, which browsers trust: this is plain HTTP, as on a home network. */
  get address() {
    const front = this.#front?.resolvedUrls?.local[0];
    return `http://tinfield.test:${front ? new URL(front).port : this.port}/`;
  }

  /** Started again, it has the same port. */
  async start(more: string[] = []) {
    const flags = [
      '--listen',
      `127.0.0.1:${this.port}`,
      '--database',
      this.#database,
      '--no-rate-limits',
    ];
    const scenarios = SCENARIOS.flatMap((file) => ['--scenario', file]);
    const child = spawn(TINFIELD, ['serve', ...flags, ...scenarios, ...more], {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: { ...process.env, TINFIELD_LOG: 'warn' },
    });
    this.#process = child;
    await once(child, 'spawn');
    const lines = createInterface(child.stdout).on('line', (line) => this.printed.push(line));
    const [line] = (await Promise.race([once(lines, 'line'), once(lines, 'close')])) as string[];
    if (!line) throw new Error(`${TINFIELD} ended without printing its address`);
    this.port = new URL(/http:\S+/.exec(line)?.[0] ?? line).port;
    if (CLIENT) this.#front ??= await serveClient(CLIENT, this.port);
  }

  /** Gives the way to start again from this moment. */
  backUp() {
    const file = join(this.folder, 'tinfield.backup');
    execFileSync(TINFIELD, ['backup', file, '--database', this.#database]);
    return async () => {
      await this.kill();
      this.#database = `sqlite:${join(this.folder, 'restored.db')}`;
      execFileSync(TINFIELD, ['restore', file, '--database', this.#database]);
      await this.start();
    };
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async remove() {
    await this.kill();
    await this.#front?.close();
    rmSync(this.folder, { recursive: true });
  }
}

async function serveClient(outDir: string, port: string) {
  const { preview } = await import('vite');
  const proxy = { '/api': { target: `http://127.0.0.1:${port}`, ws: true } };
  return preview({
    configFile: false,
    logLevel: 'silent',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, allowedHosts: ['tinfield.test'], proxy },
  });
}
