// Ranks the teams of a match. A fighter without a team is a team of one.

import { allFighters } from './fighters.ts';
import type { ArenaWorld } from './world.ts';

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

function resultOf(world: ArenaWorld, team: number): TeamResult {
  const { rules } = world;
  const { Player, Fighter, Scorecard } = world.components;
  const members = allFighters(world).filter((fighter) => Fighter.team[fighter] === team);
  const total = (column: ArrayLike<number>): number =>
    members.reduce((sum, fighter) => sum + column[fighter], 0);
  const [member] = members;
  return {
    team,
    seats: members.map((fighter) => Player.seat[fighter]),
    wins: Scorecard.wins[member],
    knockouts: total(Scorecard.knockouts),
    lives: rules.isClassic ? total(Fighter.lives) : 0,
    survivalTenths: Math.floor((10 * Scorecard.survivalTicks[member]) / rules.ticksPerSecond),
  };
}

const bestFirst = (a: TeamResult, b: TeamResult): number =>
  b.wins - a.wins || b.knockouts - a.knockouts || b.lives - a.lives || b.survivalTenths - a.survivalTenths;

/** Best first: by wins, then knock-outs, then survival. */
export function rankTeams(world: ArenaWorld): RankedTeam[] {
  const teams = new Set(allFighters(world).map((fighter) => world.components.Fighter.team[fighter]));
  const results = [...teams].map((team) => resultOf(world, team)).sort(bestFirst);
  return results.map((result) => ({
    ...result,
    place: 1 + results.findIndex((other) => bestFirst(other, result) === 0),
  }));
}
