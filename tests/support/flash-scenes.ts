// The most violent moments of each mode, played in a page whose every frame goes through the flash counter.
import { readFileSync } from 'node:fs';
import { createFlashCounter } from './flash-counter.ts';

const COIL = readFileSync('tests/browser/levels/coil.txt', 'utf8');

async function dropLevel(game, text) {
  const dataTransfer = await game.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'level.txt'));
    return transfer;
  }, text);
  await game.page.dispatchEvent('canvas', 'drop', { dataTransfer });
  await game.until(() => deepfuseInternals.session !== undefined);
  await game.frames(40);
}

/** Draws `frames` frames, and taps any `tappedKey` nine times a second. */
function countFlashes(game, frames, tappedKey) {
  return game.page.evaluate(
    ([source, frames, code]) => {
      const gl = document.getElementById('game').getContext('webgl2');
      const { width, height } = gl.canvas;
      const counter = new Function(`return ${source}`)()(width, height);
      const rgba = new Uint8Array(4 * width * height);
      for (let frame = 0; frame < frames; frame++) {
        if (code && frame % 7 < 2)
          deepfuseInternals.message({ kind: 'control', code, down: frame % 7 === 0 });
        window.runFrames(1, 1000 / 60);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
        counter.add(rgba);
      }
      return counter.result();
    },
    [String(createFlashCounter), frames, tappedKey],
  );
}

/** Plays on, unseen, until `isDue(world)` in the page. */
function skipUntil(game, isDue) {
  return game.page.evaluate((source) => {
    const isDue = new Function(`return ${source}`)();
    window.drawsNothing = true;
    for (let frame = 0; !isDue(deepfuseInternals.session.game.world); frame++) {
      if (frame > 30_000) throw new Error(`the game never came to ${source}`);
      window.runFrames(1, 1000 / 60);
    }
    window.drawsNothing = false;
  }, String(isDue));
}

const hasBlast = () => deepfuseInternals.driver.display.scene.lastBlast.timeMs > 0;

const descentChain = (level, frames) => async (open) => {
  const game = await open();
  await dropLevel(game, level);
  await game.press('Space');
  await game.hold('ArrowUp', 60);
  await skipUntil(game, hasBlast);
  return countFlashes(game, frames);
};

const MINE_BED = COIL.replace(/^#\.\.[*.]{7}#$/gm, '#..*******#');

/** Every fighter soon has six bombs of full range. Once the person is out, the bots play at three times the pace. */
const armoury = (isDue) => async (open) => {
  const game = await open();
  const quadrant = ['..brbrb', '.#r#b#r', 'brbrbrb', 'r#b#r#b', 'brbrbr.', 'r#b#r#b'].join('\n');
  await dropLevel(game, `mode: arena\nplayers: 8\nseed: flash\n\n${quadrant}`);
  await skipUntil(game, isDue);
  return countFlashes(game, 180);
};

const GUARDROOM = `mode: heist
seed: flash
xxxxxxxxxxxxx
x"""&.c.&"""x
x"""..'..""kx
xs'...@...'sx
x"""&...&"""x
x>""""""""mxx
xxxxxxxxxxxxx`;

export const FLASH_SCENES = {
  'Descent: a coil of mines': descentChain(COIL, 100),
  'Descent: a coil of mines in the grotto': descentChain(COIL.replace('seed:', 'depth: 5\nseed:'), 100),
  'Descent: a coil of mines in the forge': descentChain(COIL.replace('seed:', 'depth: 8\nseed:'), 100),
  'Descent: a bed of mines': descentChain(MINE_BED, 100),
  'Arena: eight armed fighters': armoury(({ state }) => state.phaseTicks > 250),
  'Arena: the same in fast forward': armoury(() => deepfuseInternals.session.view.pacing.speed() > 1),
  async 'Arena: sudden death'(open) {
    const game = await open('?mode=arena&seed=flash&players=8&watch');
    await skipUntil(game, hasBlast);
    await game.page.evaluate(() => {
      const { state, rules } = deepfuseInternals.session.game.world;
      state.phaseTicks = rules.roundTicks - 1;
    });
    await skipUntil(game, ({ state }) => state.slabs > 0);
    return countFlashes(game, 100);
  },
  async 'Minefield: a loss'(open) {
    const game = await open('?mode=minefield&rules=classic&difficulty=hard&seed=shake&watch');
    await skipUntil(game, () => deepfuseInternals.session.game.isOver);
    const outcome = await game.page.evaluate(() => deepfuseInternals.session.game.result().outcome);
    if (outcome !== 'lost') throw new Error('no mine was hit');
    return countFlashes(game, 90);
  },
  async 'Heist: an alarm, and a beating'(open) {
    const game = await open();
    await dropLevel(game, GUARDROOM);
    const flashes = await countFlashes(game, 120, 'Space');
    const alarmTurns = await game.page.evaluate(() => deepfuseInternals.session.game.world.state.alarmTurns);
    if (alarmTurns === 0) throw new Error('no alarm was raised');
    return flashes;
  },
};
