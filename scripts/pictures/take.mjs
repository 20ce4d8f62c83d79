// Takes the pictures of the README and the docs from the real game, with bots playing.
// Usage: npm run pictures [-- NAME...]
import { encodeInput, Verb } from '../../src/modes/minefield/sim/input.ts';
import { WorkshopPage } from '../../tests/support/workshop-page.ts';
import {
  bestMoment,
  brawl,
  caveFight,
  closeCall,
  livelyStretch,
  readingNumbers,
  shopping,
} from './moments.mjs';
import { closeStudio, film, holdCamera, open, openAt, photograph } from './studio.mjs';

const CHAIN = 'mode=descent&seed=22&depth=2';
const CHAIN_TICKS = 285;

/** The game a few frames after its best moment, by when the flames have spread. */
async function atBest(query, rate, mostTicks, frames) {
  const game = await openAt(query, bestMoment(query, rate, mostTicks));
  await game.frames(frames);
  return game;
}

async function inWorkshop(tab) {
  const game = await open('mode=descent&seed=65&watch&workshop', { width: 1280, height: 720 });
  const workshop = await WorkshopPage.beside(game);
  await game.frames(400);
  await workshop.click(tab);
  await game.frames(1);
  return game;
}

/** Each returns the page to photograph. */
const STILLS = {
  descent: () => atBest('mode=descent&seed=45&depth=6', caveFight, 1000, 12),
  'descent-numbers': () => atBest('mode=descent&seed=7', readingNumbers, 4000, 66),
  heist: () => atBest('mode=heist&seed=3&depth=3', closeCall, 300, 20),
  'workshop-shaders': () => inWorkshop('Shaders'),
  'workshop-sprites': () => inWorkshop('Sprites'),

  async 'descent-shop'() {
    const query = 'mode=descent&seed=5';
    const { inputs, tick } = bestMoment(query, shopping, 15_000);
    const game = await openAt(query, { inputs: inputs.slice(0, tick), tick });
    await game.frames(90);
    return game;
  },

  async arena() {
    const query = 'mode=arena&seed=7&board=meadow';
    const game = await open(`${query}&watch`);
    await game.frames(bestMoment(query, brawl, 9000).tick + 8);
    return game;
  },

  /** Digs the middle, flags the mines that jut into the opening, and asks for a hint. */
  async minefield() {
    const game = await open('mode=minefield&difficulty=easy&width=10&height=10&mines=17&seed=5');
    await game.press('Space');
    const fenced = await game.page.evaluate(() => {
      const { width, cells, secretCells } = deepfuseInternals.session.game.world;
      const openBeside = (cell) =>
        [-width, width, cell % width > 0 ? -1 : 0, (cell + 1) % width > 0 ? 1 : 0].filter(
          (step) => cells.shown[cell + step] >= 0,
        );
      return [...secretCells.mine.keys()].filter(
        (cell) => secretCells.mine[cell] && openBeside(cell).length > 1,
      );
    });
    for (const cell of fenced) {
      await game.page.evaluate(
        (input) => deepfuseInternals.session.order(input),
        encodeInput(Verb.flag, cell),
      );
      await game.frames(150);
    }
    await game.press('KeyH');
    await game.frames(60);
    return game;
  },

  async replay() {
    const query = 'mode=descent&seed=38&depth=2';
    const moment = bestMoment(query, livelyStretch(420), 6000);
    const game = await openAt(query, { ...moment, tick: moment.tick + 600 });
    await game.press('Escape');
    await game.page.getByRole('button', { name: 'Replay' }).click({ force: true });
    await game.frames(2);
    await game.page.getByRole('button', { name: 'Event →' }).click({ force: true });
    await game.frames(50);
    return game;
  },
};

async function filmChain() {
  const moment = bestMoment(CHAIN, livelyStretch(420), 3000);
  const game = await openAt(
    CHAIN,
    { ...moment, tick: moment.tick + 5 - CHAIN_TICKS },
    { width: 400, height: 226 },
  );
  await holdCamera(game, 30, -26);
  await film(game, 'chain', CHAIN_TICKS);
}

const names = [...Object.keys(STILLS), 'chain'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no picture "${unknown}". There are: ${names.join(', ')}.`);
  process.exitCode = 2;
} else {
  for (const name of wanted) await (name === 'chain' ? filmChain() : photograph(await STILLS[name](), name));
}
await closeStudio();
