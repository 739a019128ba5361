import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const repository = resolve(import.meta.dirname, '../../..');
const fixtures = join(repository, 'crates/overhand/tests/cli/fixtures');
const binary = resolve(process.env.OVERHAND_BIN ?? join(repository, 'target/debug/overhand'));

export type Setup = {
  /** A folder under `examples/` to start from. */
  example?: string;
  /** A game among the Rust tests' fixtures to start from. */
  fixture?: string;
  files?: Record<string, string | Buffer>;
  env?: Record<string, string>;
};

/** The real binary, on a folder, a cache and a library of its own. */
export class Studio {
  private readonly home = mkdtempSync(join(tmpdir(), 'overhand-'));
  readonly folder = join(this.home, 'game');
  url = '';
  server: ChildProcess | undefined;
  private env: Record<string, string> = {};
  // Stands in for the internet, unless a test brings its own.
  private readonly nowhere = createServer((_, response) => response.writeHead(404).end());

  async prepare({ example, fixture, files = {}, env = {} }: Setup) {
    mkdirSync(this.folder, { recursive: true });
    if (example) cpSync(join(repository, 'examples', example), this.folder, { recursive: true });
    if (fixture) cpSync(join(fixtures, fixture), this.folder, { recursive: true });
    for (const [file, content] of Object.entries(files)) this.write(file, content);
    if (!this.nowhere.listening) await once(this.nowhere.listen(0, '127.0.0.1'), 'listening');
    const nowhere = `http://127.0.0.1:${(this.nowhere.address() as AddressInfo).port}`;
    this.env = {
      OVERHAND_CACHE: join(this.home, 'cache'),
      OVERHAND_LIBRARY: join(this.home, 'library'),
      OVERHAND_SCRYFALL_URL: nowhere,
      OVERHAND_FONT_URL: nowhere,
      ...env,
    };
  }

  /** After a `stop`, it comes back at the same address. */
  async start() {
    this.url = JSON.parse(await this.serve('studio', this.folder)).url;
  }

  /** Gives the line that a server prints when it is ready. */
  protected serve(...command: string[]): Promise<string> {
    const port = this.url ? new URL(this.url).port : '0';
    const server = spawn(binary, [...command, '--port', port, '--no-open', '--json'], {
      env: { ...process.env, ...this.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.server = server;
    let complaints = '';
    server.stderr.on('data', (text) => {
      complaints += text;
    });
    return new Promise((ready, fail) => {
      createInterface(server.stdout).once('line', ready);
      server.once('error', fail).once('exit', () => fail(new Error(`The server did not start: ${complaints}`)));
    });
  }

  /** Kills the server, with no chance to tidy up. */
  async stop() {
    const { server } = this;
    this.server = undefined;
    if (server?.kill('SIGKILL')) await once(server, 'exit');
  }

  /** Runs another command in the game's folder, and gives what it printed. */
  run(...words: string[]): string {
    return execFileSync(binary, words, {
      cwd: this.folder,
      env: { ...process.env, ...this.env },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  read(file: string): string {
    return readFileSync(this.path(file), 'utf8');
  }

  write(file: string, content: string | Buffer) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), content);
  }

  async dispose() {
    await this.stop();
    this.nowhere.close();
    rmSync(this.home, { recursive: true, force: true });
  }
}
