import { neighbour } from '../../../grid/grid.ts';
import { CellSteps } from '../../../scene/cell-steps.ts';
import { Colour } from '../../../scene/palette.ts';
import { GOLD_HEADING, ICE_HEADING, LABEL, RED_HEADING, WHITE_HEADING } from '../../../scene/text/text.ts';
import {
  columnsIn,
  columnsOfText,
  cutToColumns,
  type Phrase,
  rowsIn,
  wrapWords,
  writeBar,
} from '../../../scene/text/text-screen.ts';
import { cellOf } from '../../../systems/position.ts';
import { formatNumber } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { facesSuspectDirt, mostHearts, numberUnderfoot } from '../sim/mechanics/miner.ts';
import { powerOf } from '../sim/mechanics/powers.ts';
import { relicsOf } from '../sim/mechanics/relic-effects.ts';
import { MAY_HIDE_MINE } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { guardianPhrase } from './guardians/guardian-bar.ts';
import { BAD_CAPTION, captionStyle, GOOD_CAPTION } from './hud/captions.ts';
import { type DescentViewContext, isLantern } from './view-context.ts';
import { titleOf } from './words.ts';

// Descent's HUD and cell-by-cell movement for a terminal.

/** By direction. */
const FACINGS = ['up', 'right', 'down', 'left'] as const;
const FEW_RELICS = 4;
const RELIC = captionStyle(Colour.silver);

export function minerSteps(world: DescentWorld, miner: number): CellSteps {
  return new CellSteps(world, miner, world.rules.ticksPerSecond, {
    isBusy: () => world.components.Digging.ticks[miner] > 0,
    isRisky: (direction) =>
      !isLantern(world, miner) &&
      numberUnderfoot(world, miner) > 0 &&
      MAY_HIDE_MINE[world.cells.tile[neighbour(world, cellOf(world, miner), direction)]] === 1,
  });
}

export function heartsPhrase(world: DescentWorld, miner: number): Phrase {
  const hearts = Math.max(0, world.components.Health.hearts[miner]);
  return ['♥'.repeat(hearts) + '·'.repeat(Math.max(0, mostHearts(world, miner) - hearts)), RED_HEADING];
}

export function bombsAndPower(world: DescentWorld, miner: number): Phrase[] {
  const seconds = Math.ceil(world.components.Power.rechargeTicks[miner] / world.rules.ticksPerSecond);
  const bombs = world.components.Inventory.bombs[miner];
  const power = titleOf('power', powerOf(world, miner));
  const readiness =
    seconds > 0
      ? t('descent-terminal.power-recharging', { power, seconds })
      : t('descent-terminal.power-ready', { power });
  return [
    [`  ● ${bombs}`, bombs > 0 ? WHITE_HEADING : RED_HEADING],
    [`  ${readiness}`, seconds > 0 ? LABEL : GOOD_CAPTION],
  ];
}

export function inventoryText(world: DescentWorld, miner: number): string {
  const count = world.components.Lamp.torches[miner];
  const torches = count > 0 ? [t('descent-terminal.torches', { count })] : [];
  const relics = relicsOf(world, miner).map((relic) => titleOf('relic', relic));
  // A long list is cut short, so it says first how long it is.
  const total = relics.length > FEW_RELICS ? `(${relics.length}) ` : '';
  return [...torches, ...(relics.length > 0 ? [total + relics.join(', ')] : [])].join(', ');
}

/** The torches and relics, cut to the room that the purse leaves. */
function drawInventoryBar({ world, scene, miner }: DescentViewContext): void {
  const [label, purse] = [` ${t('descent-purse')} `, String(world.state.purse)];
  const room = columnsIn(scene) - 2 - columnsOfText(scene, label + purse);
  const items = cutToColumns(scene, inventoryText(world, miner), room);
  writeBar(
    scene,
    rowsIn(scene) - 1,
    [[items, RELIC]],
    [
      [label, LABEL],
      [purse, GOOD_CAPTION],
    ],
  );
}

/** The number underfoot. A glyph cannot show which way the miner faces, so that is said too: defusing depends on it. */
function drawNumberBar({ world, scene, miner }: DescentViewContext): void {
  const count = numberUnderfoot(world, miner);
  if (count === 0) return;
  const mines = `${t('descent-terminal.mines', { count })}  `;
  const warning = facesSuspectDirt(world, miner)
    ? t(`descent-facing.${FACINGS[world.components.Walker.facing[miner]]}`)
    : '';
  const indent = columnsOfText(scene, mines);
  const [first = '', ...rest] = wrapWords(scene, warning, columnsIn(scene) - 2 - indent);
  writeBar(scene, 1, [
    [mines, ICE_HEADING],
    [first, BAD_CAPTION],
  ]);
  for (const [row, line] of rest.entries())
    writeBar(scene, 2 + row, [[' '.repeat(indent) + line, BAD_CAPTION]]);
}

/** The top line: what is given, then the gems left or the open hatch, and on the right the score and the depth. */
export function drawGoalBar({ world, scene, biome }: DescentViewContext, first: readonly Phrase[]): void {
  const { state, rules } = world;
  const goal: Phrase =
    rules.isExpedition && state.gemsLeft === 0
      ? [`  > ${t('descent-terminal.hatch-open')}`, GOLD_HEADING]
      : (guardianPhrase(world) ?? [
          `  $ ${t('descent-terminal.gems-left', { count: state.gemsLeft })}`,
          ICE_HEADING,
        ]);
  const score: Phrase[] = [
    [` ${t('descent-hud.score')} `, LABEL],
    [formatNumber(state.score) + (state.multiplier > 1 ? ` x${state.multiplier}` : ''), GOLD_HEADING],
  ];
  writeBar(
    scene,
    0,
    [...first, goal],
    rules.isExpedition
      ? [...score, [`  ${t('descent-hud.depth')} `, LABEL], [String(state.depth), biome.title]]
      : score,
  );
}

export function drawTextHud(context: DescentViewContext): void {
  const { world, miner } = context;
  const { isExpedition } = world.rules;
  drawGoalBar(context, [heartsPhrase(world, miner), ...(isExpedition ? bombsAndPower(world, miner) : [])]);
  if (isExpedition) drawInventoryBar(context);
  drawNumberBar(context);
}
