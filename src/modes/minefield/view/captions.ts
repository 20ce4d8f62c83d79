import { counted } from '../../../core/numbers.ts';
import { NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { measure } from '../../../minesweeper/board.ts';
import type { ForcedMove, Hint } from '../../../minesweeper/hint.ts';
import type { Summary } from '../../../scene/view.ts';
import { Phase } from '../sim/components.ts';
import { minefield } from '../sim/mode.ts';
import { boardOf, isCovered } from '../sim/world.ts';
import { chanceElsewhere } from './board/overlays.ts';
import { type MinefieldViewContext, ProfileFlag } from './view-context.ts';

/** The results appear this long after a win. After a loss they wait for the player. */
const WIN_HOLD_MS = 1300;

const DEVICE_TEXTS = {
  keys: { start: 'Click any block: the first is safe. A right click flags.', again: 'Click to play again.' },
  pad: { start: 'Dig any block: the first is safe.', again: 'Dig to play again.' },
  touch: { start: 'Tap any block: the first is safe. A long press flags.', again: 'Tap to play again.' },
};

/** Only a certainty is shown as 0% or 100%. */
function percentage(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  return chance < 0.001 ? 'under 0.1%' : chance > 0.999 ? 'over 99.9%' : `${(chance * 100).toFixed(1)}%`;
}

function evidence({ world }: MinefieldViewContext, { clues, needsTotal }: ForcedMove): string {
  const numbers =
    clues.length === 1 ? `the ringed ${world.cells.shown[clues[0]]}` : `the ${clues.length} ringed numbers`;
  if (!needsTotal) return numbers;
  return clues.length === 0 ? 'the number of mines left' : `${numbers} and the number of mines left`;
}

function explainHint(context: MinefieldViewContext, hint: Hint | undefined): string {
  if (!hint) return 'Looking for a certain move...';
  if (hint.kind === 'too-hard') return 'This position is too hard to count.';
  if (hint.kind === 'none')
    return `No move is certain. The ringed cell is the safest: ${percentage(hint.chance)} a mine.`;
  return `The marked cell is ${hint.isMine ? 'a mine' : 'safe'}, by ${evidence(context, hint)}.`;
}

function explainLoss(context: MinefieldViewContext): string {
  const hint = context.hints.hint?.answer;
  if (!hint) return 'Looking for a safe move...';
  if (hint.kind === 'too-hard') return 'The position is too hard to tell whether a safe move existed.';
  if (hint.kind === 'forced') return `The ticked cell was safe, by ${evidence(context, hint)}.`;
  return `No safe move existed. The ringed cell was the best guess: ${percentage(hint.chance)} a mine.`;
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

/** The line at the top of the view, or empty. */
export function caption(context: MinefieldViewContext): string {
  const { world, hints } = context;
  const { phase } = world.state;
  if (phase === Phase.won) return '';
  if (phase === Phase.ready) return explainStart(context);
  if (hints.shownOdds) return explainOdds(context);
  if (phase === Phase.lost)
    return `${explainLoss(context)} ${DEVICE_TEXTS[context.scene.preferences.device].again}`;
  return hints.hint ? explainHint(context, hints.hint.answer) : '';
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
    isAssisted: world.state.isAssisted === 1,
  };
}
