import { counted } from '../../../core/numbers.ts';
import { NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { measure } from '../../../minesweeper/board.ts';
import type { ForcedMove, Hint } from '../../../minesweeper/hint.ts';
import type { Summary } from '../../../scene/view.ts';
import { Phase } from '../sim/components.ts';
import { minefield } from '../sim/mode.ts';
import { boardOf, canUndo, isCovered } from '../sim/world.ts';
import { chanceElsewhere } from './board/overlays.ts';
import { explainLoss } from './loss-text.ts';
import { percentage } from './percentage.ts';
import { type MinefieldViewContext, ProfileFlag } from './view-context.ts';

/** The results appear this long after a win. After a loss they wait for the player. */
const WIN_HOLD_MS = 1300;

const DEVICE_TEXTS = {
  keys: {
    start: 'Click any block: the first is safe. A right click flags.',
    pan: 'Drag the board, or use the arrow keys, to see the rest.',
  },
  pad: { start: 'Dig any block: the first is safe.', pan: 'Move the cursor to see the rest of the board.' },
  touch: {
    start: 'Tap any block: the first is safe. A long press flags.',
    pan: 'Drag to see the rest of the board.',
  },
};

function explainMove({ world }: MinefieldViewContext, { isMine, clues, needsTotal }: ForcedMove): string {
  const claim = isMine ? 'The marked cell is a mine.' : 'The marked cell is safe.';
  if (clues.length === 0) return `${claim} The count of mines left proves it.`;
  if (needsTotal) return `${claim} What is highlighted and the count of mines left prove it.`;
  return clues.length === 1
    ? `${claim} The highlighted ${world.cells.shown[clues[0]]} proves it.`
    : `${claim} The ${clues.length} highlighted numbers prove it.`;
}

function explainHint(context: MinefieldViewContext, hint: Hint | undefined): string {
  if (!hint) return 'Looking for a certain move...';
  if (hint.kind === 'too-hard') return 'This position is too hard to count.';
  if (hint.kind === 'none')
    return `No move is certain. The highlighted cell is the safest: ${percentage(hint.chance)} a mine.`;
  return explainMove(context, hint);
}

/** Caches the text for the cells that touch no number, since finding one scans the board. */
const elsewhere = new WeakMap<Float64Array, string>();

function explainOdds(context: MinefieldViewContext): string {
  const odds = context.hints.odds?.answer;
  if (!odds) return 'Counting the layouts...';
  if (odds.kind !== 'counted') return 'This position is too hard to count.';
  const { probability } = odds;
  const here = context.cursor === NO_CELL ? Number.NaN : probability[context.cursor];
  if (!Number.isNaN(here)) return `Chance of a mine here: ${percentage(here)}`;
  if (!elsewhere.has(probability)) {
    const chance = chanceElsewhere(context, probability);
    elsewhere.set(probability, chance === undefined ? '' : ` Unmarked cells: ${percentage(chance)}`);
  }
  return `Chances of a mine, in percent.${elsewhere.get(probability)}`;
}

function explainStart(context: MinefieldViewContext): string {
  const { world, scene, profile, hints, isDealRefused, isWatched } = context;
  const { startCell, isProved } = world.state;
  if (isWatched) return '';
  if (isDealRefused)
    return 'No board without a guess was found from there. Try another cell, or fewer mines.';
  if (startCell !== NO_CELL)
    return `Start on the ticked cell. ${isProved ? 'Logic alone clears this board from there.' : 'This board may need a guess.'}`;
  if (hints.odds) return 'The first dig is always safe. The chances come after it.';
  if (context.askedTooSoon) return 'The first dig is always safe. Hints come after it.';
  if (profile.has(ProfileFlag.taught)) return '';
  return DEVICE_TEXTS[scene.preferences.device].start;
}

/** Until the player first moves a board that runs off the screen, this says how. */
function explainPanning({ camera, scene, hasPanned, isWatched }: MinefieldViewContext): string {
  return hasPanned || isWatched || !camera.runsOffAnySide ? '' : DEVICE_TEXTS[scene.preferences.device].pan;
}

/** The words over the board, or empty. */
export function caption(context: MinefieldViewContext): string {
  const { world, hints } = context;
  const { phase } = world.state;
  if (phase === Phase.won) return '';
  if (phase === Phase.ready) return `${explainStart(context)} ${explainPanning(context)}`.trim();
  if (hints.shownOdds) return explainOdds(context);
  if (phase === Phase.lost) return explainLoss(context);
  return hints.hint ? explainHint(context, hints.hint.answer) : explainPanning(context);
}

export function minesLeft({ world: { state, rules } }: MinefieldViewContext): number {
  return state.phase === Phase.won ? 0 : rules.mines - state.flags;
}

function describeCursor({ world, cursor }: MinefieldViewContext): string {
  if (cursor === NO_CELL) return '';
  const covered = world.cells.flag[cursor] ? 'flagged' : 'covered';
  return `Cell ${xOf(world, cursor)},${yOf(world, cursor)}: ${isCovered(world, cursor) ? covered : world.cells.shown[cursor]}.`;
}

const PHASE_NAMES = ['Ready', 'Playing', 'Won', 'Lost'];

export function describeStatus(context: MinefieldViewContext, namesCursor: boolean): string {
  const { phase, safeLeft } = context.world.state;
  const counts = `${PHASE_NAMES[phase]}. ${minesLeft(context)} mines and ${safeLeft} safe cells left.`;
  return [namesCursor && describeCursor(context), counts, caption(context)].filter(Boolean).join(' ');
}

export function summarise(context: MinefieldViewContext, playedMs: number): Summary {
  const { world } = context;
  const isWon = world.state.phase === Phase.won;
  const solved = minefield.score(world);
  const { width, height, mines } = world.rules;
  return {
    headline: isWon ? 'Field cleared' : `${context.isWatched ? 'The bot' : 'You'} hit a mine`,
    reason: `${width} by ${height}, with ${counted(mines, 'mine')}`,
    figures: [
      { label: '3BV', value: isWon ? String(solved) : `${solved}/${measure(boardOf(world)).bv3}` },
      { label: '3BV/s', value: playedMs > 0 ? ((solved * 1000) / playedMs).toFixed(2) : '-' },
      { label: 'Clicks', value: String(world.state.clicks) },
      { label: 'Efficiency', value: `${Math.round((100 * solved) / world.state.clicks)}%` },
    ],
    holdMs: isWon ? WIN_HOLD_MS : Infinity,
    canUndo: canUndo(world) && !context.isWatched,
    isAssisted: world.state.isAssisted === 1,
  };
}
