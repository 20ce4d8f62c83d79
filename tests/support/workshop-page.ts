import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { countPixels } from './browser-suite.ts';

/** Small, since frames are drawn without a GPU, but with a whole zoom, so that colours can be counted. */
export const WINDOW = { viewport: { width: 960, height: 640 } };

export function solidPng(width, height, colour) {
  const image = new PNG({ width, height });
  for (let index = 0; index < image.data.length; index += 4)
    image.data.writeUInt32BE(colour * 256 + 255, index);
  return PNG.sync.write(image);
}

/** The workshop beside a GamePage, worked by real clicks and keys. */
export class WorkshopPage {
  game;
  page;

  static async beside(game) {
    await game.until(() => document.querySelector('.workshop'));
    await game.frames(1, 0);
    return Object.assign(new WorkshopPage(), { game, page: game.page });
  }

  control(name, role = 'button') {
    return this.page.locator('.workshop').getByRole(role, { name, exact: true }).first();
  }

  /** `across` and `down` are shares of the element's size. */
  async placeIn(locator, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await locator.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      return element.getBoundingClientRect().toJSON();
    });
    return [x + width * across, y + height * down];
  }

  async click(name, role = 'button', across = 0.5) {
    await this.page.mouse.click(...(await this.placeIn(this.control(name, role), across)));
  }

  /** Clicks a pixel of the frame or a cell of the level, which is `columns` by `rows`. */
  async paint(x, y, columns, rows) {
    await this.game.frames(1, 0);
    await this.page.mouse.click(
      ...(await this.placeIn(
        this.page.locator('.main:not([hidden]) .surface'),
        (x + 0.5) / columns,
        (y + 0.5) / rows,
      )),
    );
  }

  async write(source) {
    await this.page.mouse.click(...(await this.placeIn(this.page.locator('.editor'), 0.5, 0.1)));
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(source);
  }

  /** `files` are contents by name. They land on the game, or on what the selector `target` finds. */
  drop(files, target = '#game') {
    const entries = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString('base64'),
    ]);
    return this.page.evaluate(
      ([entries, target]) => {
        const dataTransfer = new DataTransfer();
        for (const [name, base64] of entries)
          dataTransfer.items.add(
            new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name),
          );
        document
          .querySelector(target)
          .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [entries, target],
    );
  }

  async count(colour) {
    return countPixels(await this.game.canvas(), colour);
  }

  async eventually(read, isRight) {
    let value;
    for (let tries = 0; tries < 300; tries++) {
      value = await read();
      if (isRight(value)) return value;
      await setTimeout(40);
    }
    assert.unreachable(`${isRight} never came true of ${String(value).slice(0, 2000)}`);
  }

  /** Waits until the game's canvas has at least so many pixels of a colour or, with 0, none. */
  shows(colour, least = 1) {
    return this.eventually(
      () => this.count(colour),
      (count) => (least === 0 ? count === 0 : count >= least),
    );
  }

  says(pattern) {
    return this.eventually(
      () => this.page.locator('.workshop').innerText(),
      (text) => pattern.test(text),
    );
  }

  /** With enough frames first for changed shaders to count as harmless. */
  async reload() {
    await this.game.frames(12, 0);
    await this.page.reload();
    await this.game.started();
  }
}
