import { InputError } from '../../../core/input-error.ts';
import type { Random } from '../../../core/random.ts';
import { NO_INPUT } from '../../../engine/mode.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { dealFitting } from '../../../minesweeper/dealing/fitting.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { type BotApi, nameIn, pointOf, pointsWhere, readCell, rowsOf } from '../../bot-api.ts';
import { Phase } from '../sim/components.ts';
import { encodeInput, Verb } from '../sim/input.ts';
import { isCovered, isDealt, isOver, type MinefieldWorld, minesHit } from '../sim/world.ts';
import type { MinefieldObservation } from './observation.ts';

/** Beyond a flag for every mine. */
const IDLE_DECISIONS = 100;

function observe(world: MinefieldWorld, seat: number): MinefieldObservation {
  const { state, rules, cells } = world;
  return {
    mode: 'minefield',
    rules: rules.neverGuess ? 'no-guess' : 'classic',
    seat,
    tick: state.tick,
    isOver: isOver(world),
    phase: nameIn(Phase, state.phase),
    width: world.width,
    height: world.height,
    mines: rules.mines,
    numbers: rowsOf(world, world, (cell) => (isCovered(world, cell) ? null : cells.shown[cell])),
    flags: pointsWhere(world, (cell) => cells.flag[cell]),
    start: state.startCell === NO_CELL ? null : pointOf(world, state.startCell),
    hit: minesHit(world).map((cell) => pointOf(world, cell)),
  };
}

function inputOf(world: MinefieldWorld, action: string): number | undefined {
  if (action === 'stop') return NO_INPUT;
  const [, verb, place = ''] = /^(dig|flag|chord)\s+(.*)$/.exec(action) ?? [];
  const cell = readCell(world, place);
  return cell === undefined ? undefined : encodeInput(Verb[verb as keyof typeof Verb], cell);
}

/** Any layout that fits is as likely as another, even if it would need a guess. */
function redeal(world: MinefieldWorld, random: Random): void {
  const { width, height, cells, state, rules } = world;
  world.random.set(random);
  world.secretCells.mine.fill(0);
  if (!isDealt(world)) return;
  const known = new Uint8Array(cells.shown.length);
  if (state.startCell !== NO_CELL && isCovered(world, state.startCell)) known[state.startCell] = Verdict.Safe;
  for (const cell of minesHit(world)) known[cell] = Verdict.Mine;
  const mines = dealFitting({ width, height, cells: cells.shown }, rules.mines, world.random, known);
  if (!mines) throw new InputError('this position has too many layouts of mines to deal one fairly');
  world.secretCells.mine.set(mines);
}

export const MINEFIELD_API: BotApi<MinefieldWorld, MinefieldObservation> = {
  observe,
  actionHelp: 'stop, dig X,Y, flag X,Y, chord X,Y, with a cell of the board',
  inputOf,
  stalling: {
    progress: ({ state }) => state.safeLeft,
    patience: ({ rules }) => rules.mines + IDLE_DECISIONS,
  },
  redeal,
};
