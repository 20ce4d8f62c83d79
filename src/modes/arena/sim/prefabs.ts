// The prefabs: the only places that assemble Arena's entities.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_CELL, SOUTH } from '../../../grid/grid.ts';
import { CELL, placeAt } from '../../../systems/position.ts';
import { spawnBomb } from '../../../systems/prefabs.ts';
import { Power } from './components.ts';
import { makeInvulnerable } from './fighters.ts';
import { RIM } from './rim.ts';
import { teamOf } from './rules.ts';
import type { ArenaWorld } from './world.ts';

/** Where a fighter starts a round, and with what. */
export interface FighterSpec {
  readonly cell: number;
  readonly lives: number;
  readonly bombs: number;
  readonly range: number;
}

/** What a fighter keeps for the whole match. Spawn them before anything else, in the order of their seats. */
export function spawnFighter(world: ArenaWorld, seat: number): number {
  const { Player, Fighter, Scorecard } = world.components;
  const fighter = world.entities.spawn(Player, Fighter, Scorecard);
  Player.seat[fighter] = seat;
  Fighter.team[fighter] = teamOf(world.rules, seat);
  return fighter;
}

function placeFighter(world: ArenaWorld, fighter: number, spec: FighterSpec): void {
  const { Position, Fighter, Loadout } = world.components;
  world.entities.add(fighter, Position);
  world.entities.add(fighter, Loadout);
  placeAt(world, fighter, spec.cell);
  Fighter.lives[fighter] = spec.lives;
  Loadout.bombs[fighter] = spec.bombs;
  Loadout.range[fighter] = spec.range;
  Loadout.speedSteps[fighter] = 0;
}

/** Readies a fighter for a party round, with nothing left of the last one but his Scorecard. */
export function resetPartyFighter(world: ArenaWorld, fighter: number, spec: FighterSpec): void {
  const { entities, components } = world;
  const { Walker, Steering, Teleport, CurseCooldown, Cursed, Invulnerable, Out, Boarding, Rider } =
    components;
  for (const component of [Cursed, Invulnerable, Out, Boarding, Rider]) entities.remove(fighter, component);
  for (const power of Object.values(Power)) entities.remove(fighter, components[power]);
  for (const component of [Walker, Steering, Teleport, CurseCooldown]) {
    // Removing a component zeroes its fields.
    entities.remove(fighter, component);
    entities.add(fighter, component);
  }
  placeFighter(world, fighter, spec);
  Walker.facing[fighter] = SOUTH;
  Walker.pushing[fighter] = NO_CELL;
  Teleport.lastCell[fighter] = spec.cell;
}

/** Puts a knocked-out fighter at a place of the rim, with a bomb in hand. */
export function makeRider(world: ArenaWorld, fighter: number, place: number): void {
  const { Rider, Steering } = world.components;
  world.entities.add(fighter, Rider);
  Rider.along[fighter] = place * CELL;
  Rider.reach[fighter] = Math.ceil(world.rules.lobCells / 2);
  Steering.dx[fighter] = 0;
  Steering.dy[fighter] = 0;
  placeAt(world, fighter, RIM[place].cell);
}

export function spawnClassicFighter(world: ArenaWorld, seat: number, spec: FighterSpec): number {
  const { Runner, Out } = world.components;
  const fighter = spawnFighter(world, seat);
  world.entities.add(fighter, Runner);
  placeFighter(world, fighter, spec);
  Runner.facing[fighter] = SOUTH;
  if (spec.lives > 0) makeInvulnerable(world, fighter);
  else world.entities.add(fighter, Out);
  return fighter;
}

/** A bomb with its owner's range and powers. NO_ENTITY if the cell already holds one. */
export function spawnFighterBomb(world: ArenaWorld, owner: number, cell: number): number {
  const { entities, rules } = world;
  const { Player, Loadout, CanDetonate, CanPierce, Remote } = world.components;
  const isRemote = entities.has(owner, CanDetonate);
  const bomb = spawnBomb(world, cell, {
    fuseTicks: isRemote ? rules.remoteFuseTicks : rules.fuseTicks,
    range: Loadout.range[owner],
    pierces: entities.has(owner, CanPierce),
    owner,
    cause: Player.seat[owner],
  });
  if (bomb !== NO_ENTITY && isRemote) entities.add(bomb, Remote);
  return bomb;
}

/** Every rider's bomb is the same, whatever he had picked up. */
export function spawnLobbedBomb(world: ArenaWorld, owner: number, cell: number): number {
  const { Player, Lobbed } = world.components;
  const { lobFuseTicks, lobRange } = world.rules;
  const bomb = spawnBomb(world, cell, {
    fuseTicks: lobFuseTicks,
    range: lobRange,
    owner,
    cause: Player.seat[owner],
  });
  if (bomb !== NO_ENTITY) world.entities.add(bomb, Lobbed);
  return bomb;
}
