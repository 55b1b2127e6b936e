/** A reverse proxy that serves the game under a path, names its own Host, and can be a bad line. */
import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';

const PREFIX = '/club/war/';

export class Proxy {
  /** It answers as a tunnel does when nothing is behind it. */
  isDown = false;
  /** Each websocket's two ends. */
  readonly #sockets = new Map<Duplex, Duplex>();
  readonly #server = createServer((asked, reply) => {
    const onward = this.#onward(asked);
    if (!onward) return reply.writeHead(this.isDown ? 502 : 404).end('The proxy’s own page');
    const forwarded = request(onward, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    asked.pipe(forwarded).on('error', () => reply.destroy());
  });

  constructor(
    private readonly name: string,
    private readonly behind: string,
  ) {
    this.#server.on('upgrade', (asked, client) => {
      const onward = this.#onward(asked);
      if (!onward) return client.destroy();
      const server = connect(Number(onward.port), onward.host);
      const headers = Object.entries(onward.headers).map(([name, it]) => `${name}: ${it}\r\n`);
      server.write(`GET ${onward.path} HTTP/1.1\r\n${headers.join('')}\r\n`);
      this.#sockets.set(client, server);
      const hangUp = () => [client, server].forEach((end) => end.destroy());
      for (const end of [client, server]) end.on('error', hangUp).on('close', hangUp);
      client.pipe(server).pipe(client);
    });
  }

  get address() {
    return `http://${this.name}:${(this.#server.address() as AddressInfo).port}${PREFIX}`;
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  /** Closes every websocket, as it would those that it found idle. */
  cut() {
    for (const client of this.#sockets.keys()) client.destroy();
    this.#sockets.clear();
  }

  /** Nothing more reaches the browser by the present sockets, and it is not told. */
  mute() {
    for (const [client, server] of this.#sockets) server.unpipe(client);
  }

  stop() {
    this.cut();
    this.#server.close().closeAllConnections();
  }

  #onward({ url = '', method, headers }: IncomingMessage) {
    if (this.isDown || !url.startsWith(PREFIX)) return;
    const [host, { port }] = ['127.0.0.1', new URL(this.behind)];
    const path = url.replace(PREFIX, '/');
    return { host, port, method, path, headers: { ...headers, host: `${host}:${port}` } };
  }
}
