import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { scratchFolder } from './command.ts';
import { findProgram, freePort, testWithDisplay } from './programs.ts';

const DRIVER = findProgram(['WebKitWebDriver'], process.env.DEEPFUSE_WEBKIT);
const PATIENCE_MS = 90_000;

export const webKitTest = () =>
  testWithDisplay(
    DRIVER,
    'no WebKit found; install it (Debian: apt install webkit2gtk-driver xvfb xauth), or set DEEPFUSE_WEBKIT to the path of WebKitWebDriver',
  );

async function waitFor(attempt, what) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(20))
    if (await attempt()) return;
  throw new Error(`Waited in vain for ${what}`);
}

/** One page of WebKitGTK, driven over W3C WebDriver, since Playwright drives only its own build of WebKit. */
export async function launchWebKit({ width = 480, height = 360 } = {}) {
  const port = await freePort();
  const home = scratchFolder();
  const driver = spawn(DRIVER, [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...process.env, XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
    stdio: 'ignore',
  });
  process.on('exit', () => driver.kill());

  let address = `http://127.0.0.1:${port}`;
  async function send(path, body) {
    const response = await fetch(address + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await waitFor(() => send('/status').catch(() => false), 'WebKitWebDriver to listen');
  const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { timeouts } } });
  address += `/session/${sessionId}`;
  await send('/window/rect', { width, height });

  const evaluate = (script, ...args) =>
    send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const act = (type, actions) => send('/actions', { actions: [{ id: type, type, actions }] });
  return {
    evaluate,
    async close() {
      await fetch(address, { method: 'DELETE' });
      driver.kill();
    },
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    until: (condition) => waitFor(() => evaluate(condition), condition),
    keyDown: (value) => act('key', [{ type: 'keyDown', value }]),
    keyUp: (value) => act('key', [{ type: 'keyUp', value }]),
    click: (x, y, button = 0) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button },
        { type: 'pointerUp', button },
      ]),
    screenshot: async () => PNG.sync.read(Buffer.from(await send('/screenshot'), 'base64')),
  };
}
