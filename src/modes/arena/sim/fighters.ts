import { NO_ENTITY } from '../../../ecs/entities.ts';
import { cellOf } from '../../../systems/position.ts';
import { spawnBomb } from '../../../systems/prefabs.ts';
import { type ArenaEvents, type ArenaWorld, fighterOf, NO_TEAM, Phase, seatOf, teamOf } from './world.ts';

// What both sets of rules do to a fighter.

/** Fighters take turns to go first, so that none always wins a race for a cell or a pick-up. */
export function inTurn({ state }: ArenaWorld, fighters: readonly number[], turn: number): number {
  return fighters[(turn + state.tick) % fighters.length];
}

export function bombsInPlay(world: ArenaWorld, fighter: number): number {
  const { Fuse } = world.components;
  let count = 0;
  const bombs = world.entities.inIdOrder(Fuse);
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (Fuse.owner[bomb] === fighter) count++;
  }
  return count;
}

/** Returns the bomb, or NO_ENTITY if the fighter has none to spare or the cell has one. */
export function dropBomb(world: ArenaWorld, fighter: number, cell: number, events: ArenaEvents): number {
  const { Fighter } = world.components;
  if (bombsInPlay(world, fighter) >= Fighter.bombs[fighter]) return NO_ENTITY;
  const bomb = spawnBomb(world, cell, {
    fuseTicks: world.rules.fuseTicks,
    range: Fighter.range[fighter],
    owner: fighter,
    cause: seatOf(fighter),
  });
  if (bomb === NO_ENTITY) return NO_ENTITY;
  events.emit('bombLaid', bomb, cell);
  return bomb;
}

export function gainBomb({ components: { Fighter }, rules }: ArenaWorld, fighter: number): void {
  Fighter.bombs[fighter] = Math.min(Fighter.bombs[fighter] + 1, rules.mostBombs);
}

export function gainRange({ components: { Fighter }, rules }: ArenaWorld, fighter: number): void {
  Fighter.range[fighter] = Math.min(Fighter.range[fighter] + 1, rules.mostRange);
}

/** Notes whose flames did it, as a bit for each seat, and credits those of other teams. */
export function recordDowning(
  world: ArenaWorld,
  fighter: number,
  bySeats: number,
  events: ArenaEvents,
): void {
  const { rules, components } = world;
  components.Fighter.downedBy[fighter] = bySeats;
  for (let seat = 0; seat < rules.seats; seat++) {
    const isRival = teamOf(rules, seat) !== teamOf(rules, seatOf(fighter));
    if (isRival && bySeats & (1 << seat)) components.Standing.knockouts[fighterOf(seat)]++;
  }
  events.emit('downed', fighter, cellOf(world, fighter));
}

export function isSittingOut({ state, components }: ArenaWorld, seat: number): boolean {
  return state.phase === Phase.fight && components.Fighter.lives[fighterOf(seat)] === 0;
}

export const STILL_CONTESTED = -2;

/** The one team with lives left, NO_TEAM if none has, or STILL_CONTESTED. */
export function lastTeamStanding({ rules, components }: ArenaWorld): number {
  let standing = NO_TEAM;
  for (let seat = 0; seat < rules.seats; seat++) {
    if (components.Fighter.lives[fighterOf(seat)] === 0) continue;
    if (standing !== NO_TEAM && standing !== teamOf(rules, seat)) return STILL_CONTESTED;
    standing = teamOf(rules, seat);
  }
  return standing;
}

/** Call once in each tick of a fight. A team survives together, as it wins together. */
export function countSurvival({ rules, components: { Fighter, Standing } }: ArenaWorld): void {
  let standingTeams = 0;
  for (let seat = 0; seat < rules.seats; seat++)
    if (Fighter.lives[fighterOf(seat)] > 0) standingTeams |= 1 << teamOf(rules, seat);
  for (let seat = 0; seat < rules.seats; seat++)
    if (standingTeams & (1 << teamOf(rules, seat))) Standing.survivalTicks[fighterOf(seat)]++;
}

export function awardRound(world: ArenaWorld, winner: number, events: ArenaEvents): void {
  const { rules, components } = world;
  world.state.winner = winner;
  for (let seat = 0; seat < rules.seats; seat++)
    if (teamOf(rules, seat) === winner) components.Standing.wins[fighterOf(seat)]++;
  events.emit('roundEnded', NO_ENTITY, 0, winner);
}
