import { once } from 'node:events';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const SUBFOLDER = '/some/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A plain web host: it serves a folder below its root, compresses nothing, and sends no special headers. */
export class Host {
  port = 0;
  /** Each body sent, as [path, bytes]. */
  sent = [];
  /** Sent with every file. */
  headers = {};

  constructor(folder) {
    this.folder = folder;
  }

  /** After the first time, on the same port. */
  async start() {
    this.server = createServer((request, response) => this.#answer(request, response));
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${SUBFOLDER}`;
  }

  async stop() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  read(path) {
    return readFile(join(this.folder, path));
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(SUBFOLDER.length) || 'index.html';
    const body = pathname.startsWith(SUBFOLDER) && (await this.read(path).catch(() => null));
    if (!body) return response.writeHead(404).end();
    const ETag = `"${createHash('sha1').update(body).digest('hex')}"`;
    if (request.headers['if-none-match'] === ETag) return response.writeHead(304).end();
    this.sent.push([path, body.length]);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    return response.writeHead(200, { 'Content-Type': type, ETag, ...this.headers }).end(body);
  }
}
