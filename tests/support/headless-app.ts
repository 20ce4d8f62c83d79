import { setImmediate } from 'node:timers/promises';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { HeadlessDriver } from '../../src/drivers/headless/driver.ts';
import { App } from '../../src/shell/app.ts';

export const FRAME_MS = 1000 / 60;

/** The whole shell on the headless driver, with a player's verbs. */
export async function openApp(link = {}, storage = undefined, abilities = {}) {
  const driver = Object.assign(new HeadlessDriver(storage), abilities);
  const app = new App(driver, MODE_DEFINITIONS, link);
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
