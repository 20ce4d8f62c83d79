import { setImmediate } from 'node:timers/promises';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { HeadlessDriver } from '../../src/drivers/headless/driver.ts';
import { Canvas } from '../../src/drivers/terminal/canvas.ts';
import { TerminalMetrics } from '../../src/drivers/terminal/characters.ts';
import { Differ } from '../../src/drivers/terminal/differ.ts';
import { InputHandler } from '../../src/drivers/terminal/input-handler.ts';
import { InputReader } from '../../src/drivers/terminal/input-reader.ts';
import { Menu } from '../../src/drivers/terminal/menu/menu.ts';
import { GlyphStyles } from '../../src/drivers/terminal/scene/glyph-styles.ts';
import { paintScene } from '../../src/drivers/terminal/scene/paint.ts';
import { App } from '../../src/shell/app.ts';
import { ONE_HUMAN } from '../../src/shell/devices/seats.ts';
import { clickAt } from './emulator.ts';

const FRAME_MS = 100;

/** The terminal driver's painting and input, on a clock that the test advances, so that nothing depends on the machine's speed. */
export async function openTextApp(
  link = {},
  { columns = 80, rows = 24, hearsReleases = false, modes = MODE_DEFINITIONS } = {},
) {
  const driver = Object.assign(new HeadlessDriver(), {
    textScreen: { hearsReleases },
    textMetrics: new TerminalMetrics(),
  });
  const app = new App(driver, modes, link);
  const styles = new GlyphStyles(modes);
  const [menu, reader, canvas] = [new Menu(styles), new InputReader(), new Canvas(columns, rows)];
  const inputHandler = new InputHandler(menu, driver.textScreen, (message) => driver.send(message));
  let nowMs = 0;
  const frame = (ms) => {
    nowMs += ms;
    app.frame(nowMs, columns * 8, rows * 16, 1);
    menu.arrange(driver.shown.screen, columns, rows);
    inputHandler.reportLines();
  };
  const paint = () => {
    canvas.clear();
    paintScene(canvas, styles, driver.shown.scene);
    menu.paint(canvas);
    return canvas;
  };
  const player = {
    app,
    driver,
    menu,
    paint,
    inputHandler,
    text: () => paint().toText(),
    screen: () => driver.shown.screen,
    world: () => app.session.game.world,
    /** All that a terminal would be sent to show the screen. */
    output: (depth) => new Differ(depth).update(paint()),
    wait(ms) {
      for (let leftMs = ms; leftMs > 0; leftMs -= FRAME_MS) frame(Math.min(leftMs, FRAME_MS));
    },
    type(keys, thenMs = 0) {
      for (const input of reader.read(keys)) {
        inputHandler.handle(input, nowMs);
        frame(0);
      }
      player.wait(thenMs);
    },
    /** As a terminal with no releases sends it: once, and after a delay, again and again. */
    hold(key, ms, delayMs = 500, repeatMs = 33) {
      player.type(key, delayMs);
      for (let heldMs = delayMs; heldMs < ms; heldMs += repeatMs) player.type(key, repeatMs);
    },
    find(text) {
      const lines = player.text().split('\n');
      const row = lines.findIndex((line) => line.includes(text));
      if (row < 0) throw new Error(`No "${text}" in:\n${lines.join('\n')}`);
      return [lines[row].indexOf(text), row];
    },
    click: (text, button) => player.type(clickAt(player.find(text), button)),
    async settle() {
      await setImmediate();
      frame(0);
    },
    /** Starts a drawn level, with no lessons. */
    startLevel(mode, rules, ...picture) {
      const level = { rows: picture, error: (cause) => new Error(cause) };
      app.dispatch({
        kind: 'game',
        inner: {
          kind: 'startGame',
          setup: { mode, rules, difficulty: 'normal' },
          seats: ONE_HUMAN,
          level,
        },
      });
      if (driver.shown.screen.notice || !app.session) throw new Error(app.model.notice);
      player.wait(500);
    },
  };
  frame(0);
  await app.loaded;
  await player.settle();
  return player;
}
