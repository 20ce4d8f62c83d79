// Guesses where a guard will be after the one turn that the forecast shows. If the guard has been seen to do the same
// before, it is expected to go on as it did then. Otherwise a Markov chain spreads its chances.

import { DIRECTIONS, rookDistance } from '../../../grid/grid.ts';
import { Mood, TURN_TIME } from '../sim/components.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { PASSABLE_BY } from '../sim/guards/kinds.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import { poseOf, type Sighting } from './guard-memory.ts';

const Gait = { stands: 0, turns: 1, walks: 2 } as const;
/** By Gait: the odds that its next action is to stand, to turn clockwise, to step ahead, and to step to each side. */
const ODDS = [
  { stand: 35, turn: 25, ahead: 16, aside: 12 },
  { stand: 20, turn: 60, ahead: 8, aside: 6 },
  { stand: 2, turn: 8, ahead: 68, aside: 11 },
];
const SEARCH_ODDS = 35;
/** A less likely state is dropped. */
const LEAST_CHANCE = 0.025;
/** So many poses in a row must match for a track to count as repeated. A guard on a post holds each for three. */
const MATCHED_POSES = 4;
const LONGEST_BEAT_TURNS = 200;
/** The chance that a guard which is neither seen nor heard is still where it was. */
const REMEMBERED_CHANCE = 0.5;

/** By state, which is a pose times four plus a Gait: its chance. */
export type Chances = Map<number, number>;

const stateOf = (pose: number, gait: number): number => 4 * pose + gait;
export const poseOfState = (state: number): number => state >> 2;

function gaitBetween(from: number, to: number): number {
  return from >> 3 !== to >> 3 ? Gait.walks : from === to ? Gait.stands : Gait.turns;
}

/** The latest earlier turn in which the track was as it is in `turn`, and after which it is known. */
function findRepeat(track: readonly (number | undefined)[], turn: number): number | undefined {
  if (track[turn] === undefined) return undefined;
  for (let past = turn - MATCHED_POSES; past > Math.max(0, turn - LONGEST_BEAT_TURNS); past--) {
    if (track[past] !== track[turn] || track[past + 1] === undefined) continue;
    let back = 1;
    for (; back < MATCHED_POSES; back++) {
      const [then, now] = [track[past - back], track[turn - back]];
      if (then !== now && then !== undefined && now !== undefined) break;
    }
    if (back === MATCHED_POSES) return past;
  }
  return undefined;
}

function spread(world: HeistWorld, { kind, mood }: Sighting, chances: Chances): Chances {
  const passable = PASSABLE_BY[kind.locomotion];
  const playerCell = playerCellOf(world);
  const pace = Math.min(1, TURN_TIME / kind.stepTime);
  const next: Chances = new Map();
  const add = (state: number, chance: number): void => void next.set(state, (next.get(state) ?? 0) + chance);
  for (const [state, chance] of chances) {
    if (chance < LEAST_CHANCE) continue;
    const pose = poseOfState(state);
    const [cell, facing, odds] = [pose >> 3, pose & 7, ODDS[state & 3]];
    const stepOdds = DIRECTIONS.map((direction) => {
      const turn = (2 * direction - facing) & 7;
      if ((turn > 2 && turn < 6) || !passable[world.cells.knownTile[adjacentCell(world, cell, direction)]])
        return 0;
      // A guard that searches is most often on its way to where the player has been.
      const isDrawn =
        mood === Mood.searching &&
        rookDistance(world, adjacentCell(world, cell, direction), playerCell) <
          rookDistance(world, cell, playerCell);
      return (turn === 0 ? odds.ahead : odds.aside) + (isDrawn ? SEARCH_ODDS : 0);
    });
    const share = (pace * chance) / stepOdds.reduce((sum, each) => sum + each, odds.stand + odds.turn);
    if (pace < 1) add(state, (1 - pace) * chance);
    add(stateOf(pose, Gait.stands), share * odds.stand);
    add(
      stateOf(poseOf(cell, (facing + (mood === Mood.searching ? 2 : 1)) & 7), Gait.turns),
      share * odds.turn,
    );
    for (const direction of DIRECTIONS)
      if (stepOdds[direction] > 0)
        add(
          stateOf(poseOf(adjacentCell(world, cell, direction), 2 * direction), Gait.walks),
          share * stepOdds[direction],
        );
  }
  return next;
}

/** A guard on a post may look any way that it has looked there, or an eighth beside the way that it last looked. */
function postChances({ cell, facing = 0, turn }: Sighting, track: readonly (number | undefined)[]): Chances {
  const poses = new Set(
    track
      .slice(Math.max(0, turn - 10), turn + 2)
      .filter((pose) => pose !== undefined && pose >> 3 === cell) as number[],
  );
  if (poses.size < 3) for (const eighths of [7, 0, 1]) poses.add(poseOf(cell, (facing + eighths) & 7));
  return new Map([...poses].map((pose) => [stateOf(pose, Gait.stands), 1 / poses.size]));
}

/** For now and for each of the next `turns`: the chance of each state. */
export function predictGuard(
  world: HeistWorld,
  sighting: Sighting,
  track: readonly (number | undefined)[],
  turns: number,
): Chances[] {
  const { cell, facing, next, turn, keepsPost } = sighting;
  const isFresh = turn === world.state.turns;
  const layers: Chances[] = [];
  if (isFresh && next) {
    const poses = [poseOf(cell, facing ?? 0), poseOf(next.cell, next.facing)];
    const past = findRepeat(track, turn + 1);
    for (let ahead = 1; past !== undefined && poses.length <= turns; ahead++) {
      const pose = track[past + ahead];
      if (pose === undefined) break;
      poses.push(pose);
    }
    for (const [index, pose] of poses.entries()) {
      const gait = gaitBetween(poses[Math.max(0, index - 1)], pose);
      // A guard that is slow, or in mushrooms, is still on its way.
      const isOnItsWay =
        index === 1 &&
        gait === Gait.stands &&
        sighting.since === turn &&
        gaitBetween(track[turn - 1] ?? pose, pose) === Gait.walks;
      layers.push(new Map([[stateOf(pose, isOnItsWay ? Gait.walks : gait), 1]]));
    }
  } else if (!keepsPost) {
    const lastFacing = next?.facing ?? facing;
    const facings = lastFacing === undefined ? [0, 2, 4, 6] : [lastFacing];
    const chance = (isFresh ? 1 : REMEMBERED_CHANCE) / facings.length;
    const gait = isFresh ? Gait.walks : Gait.turns;
    layers.push(new Map(facings.map((each) => [stateOf(poseOf(next?.cell ?? cell, each), gait), chance])));
  }
  const onPost = keepsPost ? postChances(sighting, track) : undefined;
  while (layers.length <= turns) layers.push(onPost ?? spread(world, sighting, layers[layers.length - 1]));
  return layers;
}

export function isLikely(chance: number): boolean {
  return chance >= LEAST_CHANCE;
}
