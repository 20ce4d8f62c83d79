// Ranks the teams of a match. A fighter without a team is a team of one.

import { type ArenaWorld, fighterOf, teamOf } from './world.ts';

export interface TeamResult {
  readonly team: number;
  readonly seats: readonly number[];
  readonly wins: number;
  readonly knockouts: number;
  /** Only classic rules rank by this. Under party rules it is 0. */
  readonly lives: number;
  /** Tenths of a second are what the podium shows, so its figures always explain its places. */
  readonly survivalTenths: number;
}

export interface RankedTeam extends TeamResult {
  /** From 1. Tied teams share a place, and the next is skipped: 1, 2, 2, 4. */
  readonly place: number;
}

function resultOf({ rules, components }: ArenaWorld, team: number, seats: readonly number[]): TeamResult {
  const { Fighter, Standing } = components;
  const total = (column: ArrayLike<number>): number =>
    seats.reduce((sum, seat) => sum + column[fighterOf(seat)], 0);
  const member = fighterOf(seats[0]);
  return {
    team,
    seats,
    wins: Standing.wins[member],
    knockouts: total(Standing.knockouts),
    lives: rules.isClassic ? total(Fighter.lives) : 0,
    survivalTenths: Math.floor((10 * Standing.survivalTicks[member]) / rules.ticksPerSecond),
  };
}

const bestFirst = (a: TeamResult, b: TeamResult): number =>
  b.wins - a.wins || b.knockouts - a.knockouts || b.lives - a.lives || b.survivalTenths - a.survivalTenths;

/** Best first: by wins, then knock-outs, then survival. */
export function rankTeams(world: ArenaWorld): RankedTeam[] {
  const { rules } = world;
  const seats = Array.from({ length: rules.seats }, (_, seat) => seat);
  const results = [...new Set(seats.map((seat) => teamOf(rules, seat)))]
    .map((team) =>
      resultOf(
        world,
        team,
        seats.filter((seat) => teamOf(rules, seat) === team),
      ),
    )
    .sort(bestFirst);
  return results.map((result) => ({
    ...result,
    place: 1 + results.findIndex((other) => bestFirst(other, result) === 0),
  }));
}
