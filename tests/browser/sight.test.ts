// What the eye is given, measured on rendered frames. docs/art.md states both methods.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { THEMES } from '../../src/modes/arena/sim/rules.ts';
import { TILES, Tile } from '../../src/modes/arena/sim/tiles.ts';
import { CHARACTERS } from '../../src/modes/arena/view/characters.ts';
import { Depth } from '../../src/scene/scene.ts';
import { SPRITE_WORDS, Word } from '../../src/scene/sprite-list.ts';
import { browserSuite } from '../support/browser-suite.ts';
import { coloursIn, contrast, meanLuminance, SIGHTS } from '../support/contrast.ts';
import { FLASH_SCENES } from '../support/flash-scenes.ts';
import { soakCount } from '../support/soak.ts';

const inBrowser = browserSuite();

/** Every frame in which a fighter stands or walks. Light only ever adds to a sheet's colours. */
function posesOf(name) {
  const path = `sprites/arena/fighters/${name}`;
  const image = PNG.sync.read(readFileSync(`${path}.png`));
  const { frames, meta } = JSON.parse(readFileSync(`${path}.json`, 'utf8'));
  return meta.frameTags
    .filter((tag) => /^(idle|walk)/.test(tag.name))
    .flatMap(({ from, to }) => frames.slice(from, to + 1))
    .map(({ frame }) => coloursIn(image, frame));
}

/** Where the fighters stand: under the torches, which is the brightest floor, and in the corners. */
const STANDS = [17, 20, 24, 27, 16, 28, 166, 178];

/** The colours of each of `cells` when it is paved with `tile`, drawn with all the light but nothing on the floor. */
async function pavedCells(game, theme, tile, cells, frames) {
  const { url, left, top } = await game.page.evaluate(
    ({ theme, tile, cells, frames, stands, SPRITE_WORDS, Word, Depth }) => {
      const { world } = deepfuseInternals.session.game;
      const { x, y } = world.components.Position;
      world.state.theme = theme;
      // The countdown goes on, and so nobody moves.
      world.state.phaseTicks = 0;
      for (const cell of cells) world.cells.tile[cell] = tile;
      for (const [seat, cell] of stands.entries()) {
        x[seat + 1] = (cell % 15) * 960 + 480;
        y[seat + 1] = Math.floor(cell / 15) * 960 + 480;
      }
      window.drawsNothing = true;
      window.runFrames(frames, 1000 / 60);
      window.drawsNothing = false;
      const { display } = deepfuseInternals.driver;
      const { drawIfChanged } = display;
      display.drawIfChanged = (scene, nowMs) => {
        const { words, depths, count } = scene.sprites;
        for (let at = 0; at < count * SPRITE_WORDS; at += SPRITE_WORDS) {
          const blooms = words[at + Word.glow] >> 8 > 0;
          if (depths[at / SPRITE_WORDS] > Depth.ground && !blooms) words[at + Word.tint] = 0;
        }
        scene.overlay.clear();
        return drawIfChanged.call(display, scene, nowMs);
      };
      window.runFrames(1, 0);
      display.drawIfChanged = drawIfChanged;
      return { url: display.canvas.toDataURL(), left: -display.scene.cameraX, top: -display.scene.cameraY };
    },
    { theme, tile, cells, frames, stands: STANDS, SPRITE_WORDS, Word, Depth },
  );
  const image = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  return cells.map((cell) =>
    coloursIn(image, { x: left + 16 * (cell % 15), y: top + 16 * Math.floor(cell / 15), w: 16, h: 16 }),
  );
}

inBrowser('every fighter stands out 3:1 from every floor, to every kind of sight', async (open) => {
  const game = await open('?mode=arena&seed=sight&players=8&board=meadow');
  const inside = Array.from(
    { length: 13 * 11 },
    (_, index) => 15 * Math.floor(index / 13) + (index % 13) + 16,
  );
  const floors = [];
  for (const [theme, themeName] of THEMES.entries()) {
    for (const name of ['floor', 'ice', 'beltEast', 'beltNorth', 'ringA', 'ringB']) {
      // A ring is measured as it is with a fighter on it.
      const { isRing } = TILES.kinds[Tile[name]];
      if (isRing) await pavedCells(game, theme, Tile.floor, inside, 0);
      for (let moment = 0; moment < soakCount(1, 40); moment++) {
        const cells = await pavedCells(game, theme, Tile[name], isRing ? STANDS : inside, 3);
        floors.push({ name: `${themeName} ${name}`, cells });
      }
    }
  }
  const faults = [];
  for (const sight of Object.keys(SIGHTS)) {
    const [fighter] = CHARACTERS.map(({ id: name }) => ({
      name,
      luminance: Math.min(...posesOf(name).map((colours) => meanLuminance(sight, colours))),
    })).sort((a, b) => a.luminance - b.luminance);
    const pairs = floors.map(({ name, cells }) => {
      const ratio = contrast(fighter.luminance, Math.max(...cells.map((cell) => meanLuminance(sight, cell))));
      return { ratio, text: `${sight}: ${fighter.name} on ${name} is ${ratio.toFixed(2)}:1` };
    });
    pairs.sort((a, b) => a.ratio - b.ratio);
    console.log(`note: at worst, ${pairs[0].text}`);
    faults.push(...pairs.filter(({ ratio }) => !(ratio >= 3)).map(({ text }) => text));
  }
  assert.equal(faults, []);
});

for (const [name, play] of Object.entries(FLASH_SCENES).slice(0, soakCount(1, Infinity))) {
  inBrowser(`${name}: at most three large flashes a second`, async (open) => {
    const { general, red, share } = await play(open);
    console.log(
      `note: ${name}: ${general} flashes, ${red} red; ${Math.round(100 * share)}% of a field made over three`,
    );
    assert.ok(general <= 3 && red <= 3, `${general} flashes and ${red} red ones in a second`);
  });
}

test.run();
