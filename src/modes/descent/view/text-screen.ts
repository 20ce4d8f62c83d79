import { neighbour } from '../../../grid/grid.ts';
import { CellSteps } from '../../../scene/cell-steps.ts';
import { Colour } from '../../../scene/palette.ts';
import { GOLD_HEADING, ICE_HEADING, LABEL, RED_HEADING, WHITE_HEADING } from '../../../scene/text/text.ts';
import { type Phrase, rowsIn, writeBar } from '../../../scene/text/text-screen.ts';
import { cellOf } from '../../../systems/position.ts';
import { facesSuspectDirt, mostHearts, numberUnderfoot } from '../sim/mechanics/miner.ts';
import { powerOf } from '../sim/mechanics/powers.ts';
import { ownsRelic } from '../sim/mechanics/relic-effects.ts';
import { RELICS } from '../sim/tables/relics.ts';
import { MAY_HIDE_MINE } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { BAD_CAPTION, captionStyle, GOOD_CAPTION } from './hud/captions.ts';
import type { DescentViewContext } from './view-context.ts';

// Descent's HUD and cell-by-cell movement for a terminal.

/** By direction. */
const FACING_WARNINGS = [
  'You face the dirt above. Defuse it, or push to dig.',
  'You face the dirt on the right. Defuse it, or push to dig.',
  'You face the dirt below. Defuse it, or push to dig.',
  'You face the dirt on the left. Defuse it, or push to dig.',
];
const RELIC = captionStyle(Colour.silver);

export function minerSteps(world: DescentWorld, miner: number): CellSteps {
  return new CellSteps(world, miner, world.rules.ticksPerSecond, {
    isBusy: () => world.components.Digging.ticks[miner] > 0,
    isRisky: (direction) =>
      numberUnderfoot(world, miner) > 0 &&
      MAY_HIDE_MINE[world.cells.tile[neighbour(world, cellOf(world, miner), direction)]] === 1,
  });
}

function bombsAndPower(world: DescentWorld, miner: number): Phrase[] {
  const seconds = Math.ceil(world.components.Power.rechargeTicks[miner] / world.rules.ticksPerSecond);
  const bombs = world.components.Inventory.bombs[miner];
  return [
    [`  ● ${bombs}`, bombs > 0 ? WHITE_HEADING : RED_HEADING],
    [
      `  ${powerOf(world, miner).title} ${seconds > 0 ? `${seconds}s` : 'ready'}`,
      seconds > 0 ? LABEL : GOOD_CAPTION,
    ],
  ];
}

function inventory(world: DescentWorld, miner: number): Phrase[] {
  const relics = RELICS.filter((_, row) => ownsRelic(world, miner, row)).map(({ title }) => title);
  const torches =
    world.components.Lamp.torches[miner] > 0 ? [`Torch x${world.components.Lamp.torches[miner]}`] : [];
  return [[[...torches, ...relics].join(', '), RELIC]];
}

export function drawTextHud({ world, scene, biome, miner }: DescentViewContext): void {
  const { state, rules, components } = world;
  const hearts = Math.max(0, components.Health.hearts[miner]);
  const isOpen = rules.isExpedition && state.gemsLeft === 0;
  const left: Phrase[] = [
    ['♥'.repeat(hearts) + '·'.repeat(Math.max(0, mostHearts(world, miner) - hearts)), RED_HEADING],
    ...(rules.isExpedition ? bombsAndPower(world, miner) : []),
    isOpen ? ['  > Hatch open', GOLD_HEADING] : [`  $ ${state.gemsLeft} left`, ICE_HEADING],
  ];
  const score: Phrase[] = [
    [' Score ', LABEL],
    [state.multiplier > 1 ? `${state.score} x${state.multiplier}` : String(state.score), GOLD_HEADING],
  ];
  writeBar(
    scene,
    0,
    left,
    rules.isExpedition ? [...score, ['  Depth ', LABEL], [String(state.depth), biome.title]] : score,
  );
  if (rules.isExpedition)
    writeBar(scene, rowsIn(scene) - 1, inventory(world, miner), [
      [' Purse ', LABEL],
      [String(state.purse), GOOD_CAPTION],
    ]);
  const number = numberUnderfoot(world, miner);
  // A glyph cannot show which way the miner faces, and defusing depends on it.
  const warning = facesSuspectDirt(world, miner) ? FACING_WARNINGS[components.Walker.facing[miner]] : '';
  if (number > 0)
    writeBar(scene, 1, [
      [`Mines round you: ${number}  `, ICE_HEADING],
      [warning, BAD_CAPTION],
    ]);
}
