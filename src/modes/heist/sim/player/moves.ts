// What a step in a direction means. The rules, the view and the bots share one preview, so they never disagree.

import { DIRECTIONS, NO_CELL, opposite } from '../../../../grid/grid.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { Mood, Quest } from '../components.ts';
import { Refusal } from '../events.ts';
import { adjacentCell } from '../geometry.ts';
import { canRetrieve } from '../guards/theft.ts';
import { BLOCKS_SIGHT } from '../map-index.ts';
import { isMinerCaged } from '../quest.ts';
import { IS_PASSABLE, IS_WALL, TILES, Tile } from '../tiles.ts';
import {
  guardAt,
  type HeistWorld,
  hasKey,
  isHunted,
  isPlayerSeen,
  leapCooldownOf,
  playerCellOf,
} from '../world.ts';
import { statusTurns } from './statuses.ts';

type Action = 'walk' | 'vault' | 'kick' | 'steal' | 'retrieve' | 'douse' | 'open' | 'free' | 'refused';

export interface Move {
  readonly action: Action;
  /** Where the player ends. */
  readonly cell: number;
  /** The next cell in that direction. */
  readonly target: number;
  /** If refused: a Refusal. */
  readonly refusal: number;
}

const KICK_CELLS = 3;
const MOST_GUARDS_VAULTED = 2;

/** Whether barrels are the only way out. A guard that stares from beyond them would otherwise hold the player for ever. */
function isBoxedIn(world: HeistWorld): boolean {
  return (
    world.rules.squeezesOut &&
    DIRECTIONS.every((direction) => {
      const { solid, needsPrivacy } = kindAt(world, adjacentCell(world, playerCellOf(world), direction));
      return solid || needsPrivacy;
    })
  );
}

/** Why the player cannot end a move on the cell, if so. */
function refusalAt(world: HeistWorld, cell: number): number | undefined {
  const tile = world.cells.tile[cell];
  if (TILES.solid[tile] || guardAt(world, cell)) return Refusal.blocked;
  if (kindAt(world, cell).needsPrivacy && isPlayerSeen(world) && !isBoxedIn(world)) return Refusal.watched;
  if (kindAt(world, cell).isExit && statusTurns(world, 'LockedIn') > 0) return Refusal.barred;
  return (tile === Tile.stairsUp || tile === Tile.gildedStairs) && isMinerCaged(world)
    ? Refusal.needsMiner
    : undefined;
}

export function canLand(world: HeistWorld, cell: number): boolean {
  return IS_PASSABLE[world.cells.tile[cell]] === 1 && refusalAt(world, cell) === undefined;
}

function vaultLanding(world: HeistWorld, direction: number): number {
  let cell = adjacentCell(world, playerCellOf(world), direction);
  for (let over = 0; over < MOST_GUARDS_VAULTED && guardAt(world, cell); over++)
    cell = adjacentCell(world, cell, direction);
  return canLand(world, cell) ? cell : NO_CELL;
}

/** Where a kick off a wall lands: as far back as there is room, over anything low, and at least two cells. */
function kickLanding(world: HeistWorld, direction: number): number {
  let landing = NO_CELL;
  let cell = playerCellOf(world);
  for (let out = 1; out <= KICK_CELLS; out++) {
    cell = adjacentCell(world, cell, opposite(direction));
    if (out > 1 && canLand(world, cell)) landing = cell;
    if (BLOCKS_SIGHT[world.cells.tile[cell]]) break;
  }
  return landing;
}

/** What a step, or a kick, in a direction would do. It changes nothing. */
export function previewStep(world: HeistWorld, direction: number, isKick = false): Move {
  const { quest } = world.state;
  const playerCell = playerCellOf(world);
  const vaultTurns = leapCooldownOf(world);
  const { Guard } = world.components;
  const target = adjacentCell(world, playerCell, direction);
  const tile = world.cells.tile[target];
  const move = (action: Action, cell = playerCell): Move => ({ action, cell, target, refusal: 0 });
  const refuse = (refusal: number): Move => ({ action: 'refused', cell: playerCell, target, refusal });
  const leap = (action: Action, landing: number): Move => {
    if (landing === NO_CELL) return refuse(Refusal.noLanding);
    return vaultTurns > 0 ? refuse(Refusal.winded) : move(action, landing);
  };

  if (IS_WALL[tile] && (isKick || isHunted(world))) return leap('kick', kickLanding(world, direction));
  if (isKick) return refuse(Refusal.noWall);
  const guard = guardAt(world, target);
  if (guard && hasKey(world, guard) && Guard.mood[guard] !== Mood.hunting) return move('steal');
  if (guard && canRetrieve(world, guard)) return move('retrieve');
  if (guard) return leap('vault', vaultLanding(world, direction));
  if (tile === Tile.brazier) return move('douse');
  if (tile === Tile.chest || tile === Tile.hoard) return move('open');
  if (tile === Tile.cage) return quest === Quest.findKey ? refuse(Refusal.needsKey) : move('free');
  const refusal = refusalAt(world, target);
  return refusal === undefined ? move('walk', target) : refuse(refusal);
}
