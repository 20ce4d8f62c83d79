import { nextBits, type Random, randomBelow } from '../../../core/random.ts';
import { SPECIAL, STEER } from '../../../systems/steering.ts';
import type { BotApi, SeatResult } from '../../bot-api.ts';
import { joinedInputOf, STEERED_ACTIONS } from '../../steered-api.ts';
import { Phase } from '../sim/components.ts';
import { allFighters, fighterOf, isStanding, scoreOf } from '../sim/fighters.ts';
import { seedJavaRandom } from '../sim/java-random.ts';
import { rankTeams } from '../sim/ranking.ts';
import { isRiding } from '../sim/rim.ts';
import { isPickupOn } from '../sim/rules.ts';
import { rollContents } from '../sim/systems/classic/crumble-crates.ts';
import { PICKUPS, Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { ArenaObservation } from './observation.ts';
import { observe } from './observe.ts';
import { perform } from './perform.ts';

const INPUTS = new Map([...STEERED_ACTIONS, ['special', STEER | SPECIAL]]);

function isAsked(world: ArenaWorld, seat: number): boolean {
  const fighter = fighterOf(world, seat);
  return world.state.phase === Phase.fight && (isStanding(world, fighter) || isRiding(world, fighter));
}

/** The secrets are the random state and what the crates hide, those that are crumbling included. */
function redeal(world: ArenaWorld, random: Random): void {
  const { tile } = world.cells;
  const crumbling = [...tile.keys()].filter((cell) => tile[cell] === Tile.crumbling);
  world.random.set(random);
  world.secretCells.hidden.fill(0);
  // Both ways of dealing look for whole crates.
  for (const cell of crumbling) tile[cell] = Tile.crate;
  if (world.rules.isClassic) {
    seedJavaRandom(world.random, BigInt(nextBits(random)));
    for (const cell of crumbling) rollContents(world, cell);
  } else dealPickups(world);
  for (const cell of crumbling) tile[cell] = Tile.crumbling;
}

/** A round's deck has one of each kind at least, which would overfill the last few crates. So each is drawn alone. */
function dealPickups(world: ArenaWorld): void {
  const { rules, cells, secretCells } = world;
  const deck = PICKUPS.filter((pickup) => isPickupOn(rules, pickup)).flatMap((pickup) =>
    Array(rules.pickupsPerHundred[pickup]).fill(Tile[pickup]),
  );
  for (let cell = 0; cell < cells.tile.length; cell++)
    if (cells.tile[cell] === Tile.crate)
      secretCells.hidden[cell] = deck[randomBelow(world.random, Math.max(100, deck.length))] ?? 0;
}

function results(world: ArenaWorld): SeatResult[] {
  const { state, components } = world;
  const ranked = rankTeams(world);
  return allFighters(world).map((fighter) => {
    const team = components.Fighter.team[fighter];
    return {
      place: ranked.find((result) => result.team === team)?.place ?? ranked.length,
      score: scoreOf(world, fighter),
      team,
      hasWon: state.phase === Phase.over && state.winner === team,
    };
  });
}

export const ARENA_API: BotApi<ArenaWorld, ArenaObservation> = {
  observe,
  actionHelp: [...INPUTS.keys()].join(', '),
  inputOf: (_world, action) => joinedInputOf(INPUTS, action),
  pace: { isAsked, perform },
  redeal,
  results,
};
