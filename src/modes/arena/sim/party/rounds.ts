import { percentOf } from '../../../../core/numbers.ts';
import { seedRandom, shuffle } from '../../../../core/random.ts';
import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { cellsWhere, NO_CELL, SOUTH } from '../../../../grid/grid.ts';
import { placeAt } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { BOARD_SIZE, type Board } from '../board.ts';
import { layBoard, nextBoard } from '../boards.ts';
import { awardRound, countSurvival, lastTeamStanding, STILL_CONTESTED } from '../fighters.ts';
import type { ArenaRules } from '../rules.ts';
import { clearElbowRoom, startsFor } from '../starts.ts';
import { PICKUPS, Tile } from '../tiles.ts';
import {
  type ArenaEvents,
  type ArenaWorld,
  createArenaWorld,
  fighterOf,
  Life,
  NO_TEAM,
  Phase,
} from '../world.ts';

export function startParty(rules: ArenaRules, seed: string, customBoard?: Board): ArenaWorld {
  // A shielded fighter who stands in a flame can start a blast in every tick, and every cell can crumble at once.
  const roomEach = 1 + rules.mostBombs * 2 + rules.flameTicks + rules.mostRange;
  const insideCells = (BOARD_SIZE.width - 2) * (BOARD_SIZE.height - 2);
  const world = createArenaWorld(rules, rules.seats * roomEach + insideCells, customBoard);
  seedRandom(world.random, seed);
  for (let seat = 0; seat < rules.seats; seat++) world.entities.spawn(world.components.Standing);
  beginRound(world);
  return world;
}

function enterPhase({ state }: ArenaWorld, phase: number): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function beginRound(world: ArenaWorld): void {
  const { state, rules, entities } = world;
  for (let eid = fighterOf(rules.seats); eid < entities.slots; eid++) entities.despawn(eid);
  world.cells.hasBomb.fill(0);
  world.cells.burntBy.fill(0);
  state.round++;
  state.slabs = 0;
  state.winner = NO_TEAM;
  enterPhase(world, Phase.countdown);
  layBoard(world, nextBoard(world));

  const starts = startsFor(rules.seats);
  clearElbowRoom(mapOf(world), starts);
  hidePickups(world);
  for (const [seat, cell] of starts.entries()) enterFighter(world, fighterOf(seat), cell);
}

/** Dealt from a deck, not drawn crate by crate, so that every round has its share of each, and one at least. */
function hidePickups(world: ArenaWorld): void {
  const crates = shuffle(
    world.random,
    cellsWhere(mapOf(world), (cell) => world.cells.tile[cell] === Tile.crate),
  );
  const deck = PICKUPS.flatMap((pickup) => {
    const perHundred = world.rules.pickupsPerHundred[pickup];
    const count = perHundred > 0 ? Math.max(1, percentOf(crates.length, perHundred)) : 0;
    return Array(count).fill(Tile[pickup]);
  });
  world.secretCells.hidden.fill(0);
  for (const [index, cell] of crates.entries()) world.secretCells.hidden[cell] = deck[index] ?? 0;
}

function enterFighter(world: ArenaWorld, eid: number, cell: number): void {
  const { Position, Fighter, Walker, Kit, Order } = world.components;
  for (const component of [Position, Fighter, Walker, Kit, Order]) {
    world.entities.remove(eid, component);
    world.entities.add(eid, component);
  }
  placeAt(world, eid, cell);
  Fighter.lives[eid] = world.rules.lives;
  Fighter.life[eid] = Life.vulnerable;
  Fighter.bombs[eid] = world.rules.bombs;
  Fighter.range[eid] = world.rules.range;
  Walker.facing[eid] = SOUTH;
  Walker.pushing[eid] = NO_CELL;
  Kit.lastCell[eid] = cell;
}

/** Runs the clock of the match: the countdown, the end of a round, and the start of the next. */
export function keepTime(world: ArenaWorld, events: ArenaEvents): void {
  const { state, rules } = world;
  if (state.phase === Phase.countdown) {
    const ticksLeft = rules.countdownTicks - state.phaseTicks;
    if (ticksLeft % rules.ticksPerSecond === 0)
      events.emit('counted', NO_ENTITY, 0, ticksLeft / rules.ticksPerSecond);
    if (ticksLeft === 0) enterPhase(world, Phase.fight);
  } else if (world.isPredicted) {
    // The server ends a round, and only it knows the next board.
  } else if (state.phase === Phase.fight) {
    countSurvival(world);
    const winner = lastTeamStanding(world);
    if (winner === NO_TEAM || (winner !== STILL_CONTESTED && !isBlastSpreading(world)))
      endRound(world, winner, events);
  } else if (state.phaseTicks >= rules.intervalTicks) {
    beginRound(world);
    events.emit('roundBegan', NO_ENTITY, 0);
    return;
  }
  state.phaseTicks++;
}

/** A win waits for this, so that a blast that catches the last two is a draw, whichever stood nearer. */
function isBlastSpreading({ entities, components: { Blast } }: ArenaWorld): boolean {
  return entities.inIdOrder(Blast).some((blast) => Blast.ageTicks[blast] < Blast.range[blast]);
}

function endRound(world: ArenaWorld, winner: number, events: ArenaEvents): void {
  const { Standing, Walker } = world.components;
  const { winsNeeded } = world.rules;
  awardRound(world, winner, events);
  Walker.dx.fill(0);
  Walker.dy.fill(0);
  const isDecided = winsNeeded === 1 || Standing.wins.includes(winsNeeded);
  enterPhase(world, isDecided ? Phase.over : Phase.interval);
}
