import { NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { measure } from '../../../minesweeper/board.ts';
import type { Hint } from '../../../minesweeper/hint.ts';
import type { Summary } from '../../../scene/view.ts';
import { formatNumber, formatPercent } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { Phase } from '../sim/components.ts';
import { minefield } from '../sim/mode.ts';
import { boardOf, canUndo, isCovered } from '../sim/world.ts';
import { chanceElsewhere } from './board/overlays.ts';
import { explainLoss } from './loss-text.ts';
import { percentage } from './percentage.ts';
import { explainProof } from './proof-text.ts';
import { type MinefieldViewContext, ProfileFlag } from './view-context.ts';

/** The results appear this long after a win. After a loss they wait for the player. */
const WIN_HOLD_MS = 1300;

function explainHint({ world }: MinefieldViewContext, hint: Hint | undefined): string {
  if (!hint) return t('minefield-hint-working');
  if (hint.kind === 'too-hard') return t('minefield-too-hard');
  if (hint.kind === 'none') return t('minefield-hint-guess', { chance: percentage(hint.chance) });
  return `${t(hint.isMine ? 'minefield-hint-mine' : 'minefield-hint-safe')} ${explainProof(world, hint, 'hint')}`;
}

/** Caches the chance of the cells that touch no number, since finding one scans the board. */
const elsewhere = new WeakMap<Float64Array, number | undefined>();

function explainOdds(context: MinefieldViewContext): string {
  const odds = context.hints.odds?.answer;
  if (!odds) return t('minefield-odds.working');
  if (odds.kind !== 'counted') return t('minefield-too-hard');
  const { probability } = odds;
  const here = context.cursor === NO_CELL ? Number.NaN : probability[context.cursor];
  if (!Number.isNaN(here)) return t('minefield-odds.here', { chance: percentage(here) });
  if (!elsewhere.has(probability)) elsewhere.set(probability, chanceElsewhere(context, probability));
  const chance = elsewhere.get(probability);
  if (chance === undefined) return t('minefield-odds');
  return `${t('minefield-odds')} ${t('minefield-odds.elsewhere', { chance: percentage(chance) })}`;
}

function explainStart(context: MinefieldViewContext): string {
  const { world, scene, profile, hints, isDealRefused, isWatched } = context;
  const { startCell, isProved } = world.state;
  if (isWatched) return '';
  if (isDealRefused) return t('minefield-start-refused');
  if (startCell !== NO_CELL) return t(isProved ? 'minefield-start-proved' : 'minefield-start-unproved');
  if (hints.odds) return t('minefield-start-no-odds');
  if (context.askedTooSoon) return t('minefield-start-no-hint');
  if (profile.has(ProfileFlag.taught)) return '';
  return t(`minefield-lesson-start.${scene.preferences.device}`);
}

/** Until the player first moves a board that runs off the screen, this says how. */
function explainPanning({ camera, scene, hasPanned, isWatched }: MinefieldViewContext): string {
  return hasPanned || isWatched || !camera.runsOffAnySide
    ? ''
    : t(`minefield-lesson-pan.${scene.preferences.device}`);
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
  const place = { x: xOf(world, cursor), y: yOf(world, cursor) };
  if (!isCovered(world, cursor))
    return t('minefield-status-cell', { ...place, number: world.cells.shown[cursor] });
  return t(
    world.cells.flag[cursor] ? 'minefield-status-cell.flagged' : 'minefield-status-cell.covered',
    place,
  );
}

const PHASE_NAMES = Object.keys(Phase) as (keyof typeof Phase)[];

export function describeStatus(context: MinefieldViewContext, namesCursor: boolean): string {
  const { phase, safeLeft } = context.world.state;
  return [
    namesCursor && describeCursor(context),
    t(`minefield-status.${PHASE_NAMES[phase]}`),
    t('minefield-status.left', { mines: minesLeft(context), safe: safeLeft }),
    caption(context),
  ]
    .filter(Boolean)
    .join(' ');
}

export function summarise(context: MinefieldViewContext, playedMs: number): Summary {
  const { world } = context;
  const isWon = world.state.phase === Phase.won;
  const solved = minefield.score(world);
  const { width, height, mines } = world.rules;
  return {
    headline: t(`minefield-result.${isWon ? 'won' : context.isWatched ? 'bot-lost' : 'lost'}`),
    reason: t('minefield-result.board', { width, height, mines }),
    figures: [
      {
        label: '3BV',
        value: isWon
          ? formatNumber(solved)
          : `${formatNumber(solved)}/${formatNumber(measure(boardOf(world)).bv3)}`,
      },
      { label: '3BV/s', value: playedMs > 0 ? formatNumber((solved * 1000) / playedMs, 2) : '-' },
      { label: t('minefield-result.clicks'), value: formatNumber(world.state.clicks) },
      { label: t('minefield-result.efficiency'), value: formatPercent(solved / world.state.clicks) },
    ],
    holdMs: isWon ? WIN_HOLD_MS : Infinity,
    canUndo: canUndo(world) && !context.isWatched,
    isAssisted: world.state.isAssisted === 1,
  };
}
