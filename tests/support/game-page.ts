import { PNG } from 'pngjs';

/** Runs in the page: frames come only when a test asks for them, so nothing depends on the machine's speed. */
export function takeOverFrames() {
  let waiting = [];
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.drawCalls = 0;
  let draws = true;
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      window.drawCalls++;
      // To save time, only the last frame of a run is rasterised, and whatever is painted once and kept.
      if (draws || this.isEnabled(this.SCISSOR_TEST)) draw.apply(this, args);
    };
  }
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    if (draws || this.isEnabled(this.SCISSOR_TEST)) clear.call(this, mask);
  };
  window.runFrames = (count, frameMs) => {
    for (let frame = 1; frame <= count; frame++) {
      nowMs += frameMs;
      draws = frame === count && !window.drawsNothing;
      window.drawCalls = 0;
      const display = globalThis.deepfuseInternals?.driver.display;
      // The game skips a frame that is like the last, which here may never have been rasterised.
      if (!window.skipsStillFrames) display?.invalidate();
      // Long frames are a test's way to pass time, and no sign of a slow device.
      if (!window.adaptsQuality) display?.quality.discardSample();
      const callbacks = waiting;
      waiting = [];
      for (const callback of callbacks) callback(nowMs);
    }
  };
}

/** Runs in the page: sets `hearsChanges` once a saved file would reach it. */
export function noteChangesSocket() {
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      if (this.url.endsWith('/changes')) this.addEventListener('open', () => (window.hearsChanges = true));
    }
  };
}

/** The game in a real page, driven as a player would: by keys and clicks, and read through its DOM and pixels. */
export class GamePage {
  errors = [];
  held = [];

  static async open(browser, url, { prepare, starts = true, hasSound = false, ...contextOptions } = {}) {
    const context = await browser.newContext({
      viewport: { width: 480, height: 270 },
      serviceWorkers: 'block',
      locale: 'en-GB',
      ...contextOptions,
    });
    // To synthesize every sound is most of what a page costs.
    if (!hasSound) await context.addInitScript(() => delete window.AudioContext);
    const game = Object.assign(new GamePage(), { context });
    await game.openTab();
    await prepare?.(game.page);
    await game.page.goto(url);
    if (starts) await game.started();
    return game;
  }

  /** Moves to a new tab, and leaves any old one open. */
  async openTab() {
    this.page = await this.context.newPage();
    // Dialogs are caught only some time after the first listener is added, so one is there from the start.
    this.page.on('filechooser', () => {});
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on(
      'console',
      (message) => /GL_INVALID|WebGL: INVALID/.test(message.text()) && this.errors.push(message.text()),
    );
    await this.page.addInitScript(takeOverFrames);
  }

  async started() {
    await this.until(() => globalThis.deepfuseInternals !== undefined);
    await this.page.evaluate(() => deepfuseInternals.loaded);
    // Tests count on every frame, so a page that no link has given a mode gets them all before it is used.
    await this.page.evaluate(
      () => deepfuseInternals.model.definitions.length || deepfuseInternals.modeLoader.load(),
    );
    await this.page.evaluate(() => deepfuseInternals.lateArt.load());
    await this.frames(1);
  }

  until(condition, argument) {
    return this.page.waitForFunction(condition, argument, { polling: 20 });
  }

  frames(count, frameMs = 1000 / 60) {
    return this.page.evaluate(([count, frameMs]) => window.runFrames(count, frameMs), [count, frameMs]);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(1);
    }
  }

  async click(name) {
    await this.page.getByRole('button', { name, exact: true }).click({ force: true });
    await this.frames(1);
  }

  async hold(key, frames) {
    await this.page.keyboard.down(key);
    await this.frames(frames);
    await this.page.keyboard.up(key);
  }

  /**
   * Plays a real-time game with real key presses, copying the choices of its bot, until `isDone(app)` in the page.
   * `keysOf(word)` gives the keys to hold, or undefined to keep them, and the keys to tap.
   */
  async copyBot(keysOf, isDone, mostTicks = 20_000) {
    await this.until(() => !deepfuseInternals.session.definition.bots.isOnItsWay?.());
    for (let isOver = false; !isOver; ) {
      const word = await this.page.evaluate(
        ([isDone, mostTicks]) => {
          const app = deepfuseInternals;
          const { world, setup } = app.session.game;
          const definition = app.model.definitions.find(({ mode }) => mode.id === setup.mode);
          window.copied ??= { bot: definition.bots.create(world, definition.bots.names[0], 0, setup.seed) };
          window.drawsNothing = true;
          const done = new Function(`return ${isDone}`)();
          if (window.copied.isWaiting) window.runFrames(1, 1000 / 60);
          window.copied.isWaiting = false;
          while (!done(app) && app.model.page === 'playing' && world.state.tick < mostTicks) {
            const word = window.copied.bot();
            window.copied.isWaiting = word !== 0 && word !== window.copied.word;
            window.copied.word = word;
            if (window.copied.isWaiting) return word;
            window.runFrames(1, 1000 / 60);
          }
          window.drawsNothing = false;
          return undefined;
        },
        [String(isDone), mostTicks],
      );
      isOver = word === undefined;
      if (!isOver) await this.finger(keysOf(word));
    }
  }

  async finger({ held = this.held, tapped = [] }) {
    for (const key of this.held) if (!held.includes(key)) await this.page.keyboard.up(key);
    for (const key of held) if (!this.held.includes(key)) await this.page.keyboard.down(key);
    for (const key of tapped) await this.page.keyboard.press(key);
    this.held = held;
  }

  screen() {
    return this.page.evaluate(() => document.getElementById('menu').dataset.screen);
  }

  focused() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  }

  menuText() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll('#menu p')].map((p) => p.textContent).join('\n'),
    );
  }

  status() {
    return this.page.evaluate(() => document.querySelector('[role=status]').textContent);
  }

  /** The plain message over the page, or an empty string. */
  banner() {
    return this.page.evaluate(() => {
      const { hidden, textContent } = document.getElementById('message');
      return hidden ? '' : textContent;
    });
  }

  /** The tick, the hash, and where the first seat's body is. */
  state() {
    return this.page.evaluate(() => {
      const { game } = deepfuseInternals.session;
      const { x, y } = game.world.components.Position;
      return { ...game.result(), x: x[1], y: y[1] };
    });
  }

  /** The canvas's own pixels, from a frame in which no time passes. */
  async canvas() {
    const url = await this.page.evaluate(() => {
      window.runFrames(1, 0);
      return document.getElementById('game').toDataURL();
    });
    return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  }

  close() {
    return this.context.close();
  }
}
