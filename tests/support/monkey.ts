import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { WorkshopPage } from './workshop-page.ts';

const MOVES = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const MENU_KEYS = [...MOVES, 'ArrowDown', 'Enter', 'Enter'];
const GAME_KEYS = [...MOVES, ...MOVES, 'Space', 'Space', 'Enter', 'Tab', 'F3', ...'12cefhoqvxz'];
const TABS = ['Shaders', 'Sprites', 'Rules', 'Levels'];

/** Runs in the page, before the game: the seeds that it deals itself are then the same in every run. */
export function fixSeeds() {
  let state = 1;
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++) array[index] = state = (state * 48271) % 0x7fffffff;
    return array;
  };
}

/** Tours the game by its buttons, and at each stop presses real keys and clicks at random. */
export class Monkey {
  random = createRandom('monkey');
  pagesSeen = new Set();
  inputs = 0;
  frames = 0;

  constructor(game) {
    this.game = game;
    this.page = game.page;
  }

  below = (limit) => randomBelow(this.random, limit);
  anyOf = (items) => items[this.below(items.length)];

  /** Lets time pass, and returns the page that is then shown. */
  async wait(frames, frameMs = 1000 / 60) {
    // One wait in a few is rasterised, which is the slow part.
    const [screen, banner] = await this.page.evaluate(
      async ([frames, frameMs, draws]) => {
        await new Promise((resolve) => setTimeout(resolve));
        window.drawsNothing = !draws;
        runFrames(frames, frameMs);
        const { hidden, textContent } = document.getElementById('message');
        return [deepfuseInternals.model.page, hidden ? '' : textContent];
      },
      [frames, frameMs, this.below(12) === 0],
    );
    assert.equal([banner, this.game.errors], ['', []], `on the ${screen} page: ${banner}${this.game.errors}`);
    this.frames += frames;
    this.pagesSeen.add(screen);
    return screen;
  }

  /** Presses the controls with these ids, as far as the pages have them. */
  async choose(...ids) {
    let screen;
    for (const widget of ids) {
      await this.page.evaluate((widget) => deepfuseInternals.message({ kind: 'pressed', widget }), widget);
      screen = await this.wait(1);
    }
    return screen;
  }

  async pause() {
    await this.page.evaluate(() => dispatchEvent(new Event('blur')));
    return this.wait(1);
  }

  /** Clicks anywhere in any visible element of the kind. */
  async clickAny(selector, button = 'left') {
    const point = await this.page.evaluate(
      ([selector, choice, across, down]) => {
        const all = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
        const element = all[choice % all.length];
        element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        const box = element?.getBoundingClientRect();
        return box && [box.x + (box.width * across) / 100, box.y + (box.height * down) / 100];
      },
      [selector, this.below(10_000), 5 + this.below(90), 5 + this.below(90)],
    );
    if (point) await this.page.mouse.click(...point, { button });
    this.inputs++;
  }

  /** It stops at the title, from which a press could leave for the benchmarks. */
  async fumble(count, keys, clickable) {
    for (let input = 0; input < count && (await this.wait(2)) !== 'title'; input++) {
      if (this.below(3) === 0) {
        await this.clickAny(clickable, clickable === '#game' && this.below(4) === 0 ? 'right' : 'left');
        continue;
      }
      const key = this.anyOf(keys);
      await this.page.keyboard.down(key);
      await this.wait(1 + this.below(25));
      await this.page.keyboard.up(key);
      this.inputs++;
    }
  }

  play = (count) => this.fumble(count, GAME_KEYS, '#game');
  browse = (count) => this.fumble(count, MENU_KEYS, '#menu :is(button, a, input, [role=slider])');

  async goHome() {
    for (let tries = 0; tries < 20; tries++) {
      if (await this.page.locator('.workshop').count()) await this.page.keyboard.press('F4');
      const screen = await this.wait(2, 250);
      if (screen === 'title') return;
      if (screen === 'playing') await this.pause();
      else if (screen === 'paused' || screen === 'ended') await this.choose('quit to title', 'title');
      else await this.page.keyboard.press('Escape');
    }
    assert.unreachable(`there is no way back from the ${await this.game.screen()} page`);
  }

  async openCard(mode, rules) {
    await this.goHome();
    const variant = { mode, rules };
    await this.page.evaluate(
      (variant) => deepfuseInternals.dispatch({ kind: 'chooseVariant', variant }),
      variant,
    );
    assert.is(await this.wait(1), 'start');
  }

  /** Watches the bots, looks through their replay, plays at random, saves, and plays on from the save. */
  async tourCard(mode, rules) {
    await this.openCard(mode, rules);
    assert.is(await this.choose('watch'), 'playing', `${mode} ${rules}`);
    await this.wait(120, 250);
    await this.pause();
    await this.choose('replay');
    await this.browse(5);

    await this.openCard(mode, rules);
    await this.choose('start');
    await this.play(20);
    await this.pause();
    await this.choose('save', 'save');
    await this.goHome();
    await this.choose('saves', `open ${1 + this.below(3)}`, 'resume');
    await this.play(5);
  }

  async tourMenus() {
    for (const way of [
      ['replays', 'open 1'],
      ['replays'],
      ['saves'],
      ['records'],
      ['descent', 'journal'],
      ['settings'],
      ['settings', 'display'],
      ['settings', 'controls'],
      ['quit'],
    ]) {
      await this.goHome();
      await this.choose(...way);
      await this.browse(4);
    }
  }

  /** Leaves no change behind, so that what it holds afterwards can be compared. */
  async tourWorkshop() {
    await this.goHome();
    await this.choose('workshop');
    const shop = await WorkshopPage.beside(this.game);
    await shop.click('Shaders');
    await shop.write(`void mainImage(out vec4 c, in vec2 p) { c = vec4(0.${this.below(999)}); }`);
    for (const tab of TABS) {
      await shop.click(tab);
      for (let click = 0; click < 10; click++) {
        const inPane =
          this.below(3) === 0 ? '.surface' : ':is(button, input:not([type=color]), [role=slider])';
        await this.clickAny(`.workshop :is(.main, .under) ${inPane}`);
        await this.wait(4);
      }
    }
    await this.page.locator('.workshop .tab').last().dispatchEvent('click');
    await shop.control('Reset all').dispatchEvent('click');
    await shop.says(/0 changes/);
    // A reset keeps what it removes as backups, each with a row of its own.
    await shop.control('Delete all').dispatchEvent('click');
    await this.page.locator('.workshop dialog .primary').dispatchEvent('click');
    await this.game.until(() => document.querySelector('.workshop .backups').hidden);
  }
}
