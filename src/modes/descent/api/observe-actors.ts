// The miners, monsters, guardian and bombs of an observation, by the same tests as the view draws them.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { neighboursOf } from '../../../minesweeper/board.ts';
import { burningBombs } from '../../../systems/burn-fuses.ts';
import { isExplored } from '../../../systems/fog-of-war.ts';
import { cellOf } from '../../../systems/position.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { DIRECTION_NAMES, nameIn, pointOf } from '../../bot-api.ts';
import { bodyOf, ticksPerCell } from '../../steered-api.ts';
import { AiState, Stage } from '../sim/components.ts';
import {
  fightOf,
  guardianKind,
  guardianOf,
  isHidden,
  isTakingAim,
  quarryOf,
} from '../sim/guardians/guardian.ts';
import { chargeDirection, wallBeyond } from '../sim/guardians/mounds.ts';
import { isAsleep } from '../sim/mechanics/ai-state.ts';
import { forEachBlastCell, ticksToBlast } from '../sim/mechanics/blast-area.ts';
import { isMine, Source, sourceOf } from '../sim/mechanics/causes.ts';
import { blastRangeOf, kitOf, mostHearts, walkSpeedOf } from '../sim/mechanics/miner.ts';
import { powerOf } from '../sim/mechanics/powers.ts';
import { relicsOf } from '../sim/mechanics/relic-effects.ts';
import { isMonsterShown, passesForGem } from '../sim/mechanics/sight.ts';
import { allMonsters } from '../sim/queries.ts';
import { forEachStrikeCell } from '../sim/traits/striking.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { DescentObservation } from './observation.ts';

type ItemOf<List extends 'miners' | 'monsters' | 'bombs'> = DescentObservation[List][number];

/** Those that are shown for what they are. */
export function shownMonsters(world: DescentWorld): number[] {
  return allMonsters(world).filter(
    (monster) => isMonsterShown(world, monster) && !passesForGem(world, monster),
  );
}

/** The cells where a monster is shown as a gem. */
export function falseGems(world: DescentWorld): number[] {
  return allMonsters(world)
    .filter((monster) => isMonsterShown(world, monster) && passesForGem(world, monster))
    .map((monster) => cellOf(world, monster));
}

/** A fuse gives its own light, so it shows on any ground that is known. */
export function shownBombs(world: DescentWorld, bombs = burningBombs(world)): number[] {
  return bombs.filter((bomb) => isExplored(world, cellOf(world, bomb)));
}

/** Whether its animation tells how long its pause has left. */
export function isPauseShown({ components: { Monster } }: DescentWorld, monster: number): boolean {
  const aiState = Monster.aiState[monster];
  return aiState === AiState.startled || aiState === AiState.windingUp || aiState === AiState.dazed;
}

export function seeMiner(world: DescentWorld, miner: number): ItemOf<'miners'> {
  const { Player, Walker, Health, Inventory, Power, Down, Lantern } = world.components;
  const mark = world.entities.has(miner, Lantern) ? Lantern.markedCell[miner] : NO_CELL;
  return {
    seat: Player.seat[miner],
    ...bodyOf(world, miner),
    kit: kitOf(world, miner).name,
    facing: DIRECTION_NAMES[Walker.facing[miner]],
    isDown: world.entities.has(miner, Down),
    mark: mark === NO_CELL ? null : pointOf(world, mark),
    hearts: Health.hearts[miner],
    mostHearts: mostHearts(world, miner),
    bombs: Inventory.bombs[miner],
    reach: blastRangeOf(world, miner) - 1,
    ticksPerCell: ticksPerCell(walkSpeedOf(world, miner)),
    safeTicks: Health.safeTicks[miner],
    power: powerOf(world, miner).name,
    powerTicks: Power.rechargeTicks[miner],
    relics: relicsOf(world, miner).map(({ name }) => name),
  };
}

export function seeMonster(world: DescentWorld, monster: number): ItemOf<'monsters'> {
  const { Monster, Strider, Health, SwallowedGem, SwallowedBomb } = world.components;
  const kind = world.monsters[Monster.kind[monster]];
  return {
    kind: kind.name,
    ...bodyOf(world, monster),
    state: isAsleep(world, monster) ? 'asleep' : nameIn(AiState, Monster.aiState[monster]),
    facing: DIRECTION_NAMES[Strider.facing[monster]],
    ticks: isPauseShown(world, monster) ? Monster.pauseTicks[monster] : 0,
    hearts: kind.guards ? Health.hearts[monster] : null,
    hasGem: world.entities.has(monster, SwallowedGem),
    hasBomb: world.entities.has(monster, SwallowedBomb),
  };
}

function aimOf(world: DescentWorld, guardian: number): number {
  const { stage, target } = world.components.Guardian;
  if (stage[guardian] === Stage.aiming || stage[guardian] === Stage.charging) return target[guardian];
  if (!isTakingAim(world, guardian)) return NO_CELL;
  const quarry = quarryOf(world, guardian);
  return wallBeyond(world.tiles, mapOf(world), quarry, chargeDirection(world.tiles, mapOf(world), quarry));
}

export function seeGuardian(world: DescentWorld): DescentObservation['guardian'] {
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY) return null;
  const aim = aimOf(world, guardian);
  return {
    kind: guardianKind(world, guardian).name,
    ...bodyOf(world, guardian),
    weakness: fightOf(world, guardian).weakness,
    stage: nameIn(Stage, world.components.Guardian.stage[guardian]),
    hearts: world.components.Health.hearts[guardian],
    isHidden: isHidden(world, guardian),
    aim: aim === NO_CELL ? null : pointOf(world, aim),
  };
}

export function seeBomb(world: DescentWorld, bomb: number): ItemOf<'bombs'> {
  const { Fuse, Blast } = world.components;
  const { cause, range } = world.entities.has(bomb, Fuse) ? Fuse : Blast;
  const layer = sourceOf(cause[bomb]) === Source.monster ? 'monster' : 'miner';
  return {
    source: isMine(cause[bomb]) ? 'mine' : layer,
    ...bodyOf(world, bomb),
    ticks: Fuse.ticks[bomb],
    reach: range[bomb] - 1,
  };
}

export function seeDanger(world: DescentWorld): DescentObservation['danger'] {
  const { Monster } = world.components;
  const soonest = new Map<number, number>();
  const marker = (ticks: number) => (cell: number) => {
    if (isExplored(world, cell)) soonest.set(cell, Math.min(ticks, soonest.get(cell) ?? ticks));
  };
  for (const bomb of shownBombs(world)) forEachBlastCell(world, bomb, marker(ticksToBlast(world, bomb)));
  for (const monster of shownMonsters(world))
    if (Monster.aiState[monster] === AiState.windingUp)
      forEachStrikeCell(world, monster, marker(Monster.pauseTicks[monster]));
  if (world.state.isLair)
    for (const [cell, ticks] of world.cells.strikeTicks.entries()) if (ticks > 0) marker(ticks)(cell);
  const { tremorCell, tremorTicks } = world.state;
  if (tremorCell)
    for (const cell of [tremorCell, ...neighboursOf(world, tremorCell)]) marker(tremorTicks)(cell);
  return [...soonest].sort(([a], [b]) => a - b).map(([cell, ticks]) => ({ ...pointOf(world, cell), ticks }));
}
