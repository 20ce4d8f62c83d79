import { setImmediate } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { HeadlessDriver } from '../../src/drivers/headless/driver.ts';
import { App } from '../../src/shell/app.ts';

export const FRAME_MS = 1000 / 60;

const TAB_GAP_MS = 120_000;
const tabsOpened = new WeakMap();

/** The whole shell on the headless driver, with a player's verbs. */
export async function openApp(link = {}, storage = undefined, abilities = {}, modes = MODE_DEFINITIONS) {
  const driver = Object.assign(new HeadlessDriver(storage), abilities);
  // Ids are made from the date and a seed, so two tabs must not have both the same.
  const shared = driver.storage.shared ?? driver.storage;
  const tab = tabsOpened.get(shared) ?? 0;
  tabsOpened.set(shared, tab + 1);
  driver.startedAt += tab * TAB_GAP_MS;
  const app = new App(driver, modes, link);
  const player = {
    app,
    driver,
    frames(count, frameMs = FRAME_MS) {
      for (let frame = 0; frame < count; frame++) driver.frame(frameMs);
    },
    down: (code, repeat = false) => driver.send({ kind: 'control', code, down: true, repeat }),
    up: (code) => driver.send({ kind: 'control', code, down: false }),
    press(...codes) {
      for (const code of codes) {
        player.down(code);
        player.up(code);
        player.frames(1);
      }
    },
    click(widget) {
      driver.send({ kind: 'pressed', widget });
      player.frames(1);
    },
    /** Presses each widget in turn, and lets storage answer after each. */
    async choose(...widgets) {
      for (const widget of widgets) {
        assert.ok(player.has(widget), `${player.screen().name} has no "${widget}": ${player.words()}`);
        player.click(widget);
        await player.settle();
      }
    },
    has: (widget) =>
      [...player.screen().rows.flat(), ...player.screen().tools].some(({ id }) => id === widget),
    /** What the page says, without what its buttons would do. */
    words: () =>
      player
        .screen()
        .rows.flat()
        .map((widget) => widget.text ?? widget.label)
        .join(' | '),
    /** Lets storage answer. */
    async settle() {
      await setImmediate();
      driver.frame(0);
    },
    screen: () => driver.shown.screen,
    text: () => JSON.stringify(driver.shown.screen.rows),
    game: () => app.session.game,
    playToEnd() {
      for (let frame = 0; player.screen().name !== 'ended' && frame < 30_000; frame++) driver.frame(100);
    },
  };
  await player.settle();
  return player;
}
