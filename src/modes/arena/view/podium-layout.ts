// Decides where each team stands at the end of a match. Every team in the first three places gets a block of that
// place's height, so tied teams stand level. The rest stand on the floor.

import { NO_TEAM } from '../sim/components.ts';
import { type RankedTeam, rankTeams } from '../sim/ranking.ts';
import type { ArenaWorld } from '../sim/world.ts';

const MEDALS = 3;
const BLOCK_WIDTH = 40;
const SHOULDER_WIDTH = 18;
const SPOT_WIDTH = 34;
const MARGIN = 4;
/** How far below the podium's foot the front row stands. */
const FRONT_ROW_DROP = 66;

export interface Spot extends RankedTeam {
  readonly isOnPodium: boolean;
  /** Across from the middle of the view. */
  readonly x: number;
  readonly drop: number;
  /** Between the members of the team. */
  readonly pitch: number;
}

/** Left to right: silver, gold and bronze. Where a tie for silver leaves no bronze, silver takes both sides. */
function podiumOrder(medallists: readonly RankedTeam[]): RankedTeam[] {
  const [gold, silver, bronze] = [1, 2, 3].map((place) => medallists.filter((team) => team.place === place));
  const half = Math.ceil(silver.length / 2);
  return [...silver.slice(0, half), ...gold, ...silver.slice(half), ...bronze];
}

/** Centres a row of teams, each `spacing` from the next. */
function row(teams: readonly RankedTeam[], spacing: number, isOnPodium: boolean, drop: number): Spot[] {
  return teams.map((team, index) => ({
    ...team,
    isOnPodium,
    x: Math.round((index - (teams.length - 1) / 2) * spacing),
    drop,
    pitch: Math.min(SHOULDER_WIDTH, (spacing - MARGIN) / (team.seats.length - 1 || 1)),
  }));
}

/** Best first. After a draw, nobody is on the podium. */
export function layOutPodium(world: ArenaWorld, viewWidth: number): Spot[] {
  const teams = rankTeams(world);
  const medallists = world.state.winner === NO_TEAM ? [] : teams.filter(({ place }) => place <= MEDALS);
  const rest = teams.slice(medallists.length);
  const room = viewWidth - 2 * MARGIN;
  const blockSpacing = Math.min(BLOCK_WIDTH, Math.floor(room / medallists.length));
  const podiumWidth = medallists.length * blockSpacing + MARGIN;
  const spotWidth = Math.max(SPOT_WIDTH, ...rest.map(({ seats }) => seats.length * SHOULDER_WIDTH + 8));

  const drop = medallists.length > 0 ? FRONT_ROW_DROP : 0;
  const inFront = row(rest, Math.min(spotWidth, room / rest.length), false, drop);
  const beside = inFront.map((spot, index) => ({
    ...spot,
    x: Math.round((index % 2 ? -1 : 1) * (podiumWidth / 2 + ((index >> 1) + 0.5) * spotWidth)),
    drop: 0,
  }));
  const fitsBeside = medallists.length > 0 && beside.every(({ x }) => 2 * Math.abs(x) + spotWidth <= room);
  const onPodium = row(podiumOrder(medallists), blockSpacing, true, 0).sort((a, b) => a.place - b.place);
  return [...onPodium, ...(fitsBeside ? beside : inFront)];
}
