import { NO_CELL } from '../../../grid/grid.ts';
import { isBurning, spreadingBlasts } from '../../../systems/spread-blasts.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { DIRECTION_NAMES, nameIn, pointOf, pointsWhere, rowsOf } from '../../bot-api.ts';
import { bodyOf, ticksPerCell } from '../../steered-api.ts';
import { spareBombs } from '../bot/perception.ts';
import { allBombs, isRemote, landingCell } from '../sim/bombs.ts';
import { Curse, Phase, Power } from '../sim/components.ts';
import { allFighters, hasPower, isOut, isStanding, seatOf, speedOf } from '../sim/fighters.ts';
import { aimedReach, cellInFrom, isRiding, placeOf, RIM } from '../sim/rim.ts';
import { SLAB_ORDER, slabTick } from '../sim/systems/party/close-walls.ts';
import { Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { ArenaObservation } from './observation.ts';

type Fighter = ArenaObservation['fighters'][number];

/** For how long the view shows the shadow of a slab. */
const SLAB_SHADOW_SECONDS = 1.6;
const POWERS = Object.entries(Power);

function stateOf(world: ArenaWorld, fighter: number): Fighter['state'] {
  if (isStanding(world, fighter)) return 'standing';
  if (isRiding(world, fighter)) return 'riding';
  return isOut(world, fighter) ? 'out' : 'dying';
}

function seeFighter(world: ArenaWorld, fighter: number): Fighter {
  const { Fighter, Loadout, Walker, Runner, Cursed, Invulnerable, Scorecard, Rider } = world.components;
  const rides = isRiding(world, fighter);
  const aimed = rides ? aimedReach(world, fighter) : 0;
  const facing = rides
    ? RIM[placeOf(world, fighter)].inward
    : (world.rules.isClassic ? Runner : Walker).facing[fighter];
  const spare = isOut(world, fighter)
    ? Number(rides && Rider.reloadTicks[fighter] === 0)
    : spareBombs(world, fighter);
  return Object.assign(bodyOf(world, fighter), {
    seat: seatOf(world, fighter),
    team: Fighter.team[fighter],
    state: stateOf(world, fighter),
    facing: DIRECTION_NAMES[facing],
    lives: Fighter.lives[fighter],
    bombs: Math.max(0, spare),
    mostBombs: Loadout.bombs[fighter],
    reach: (rides ? world.rules.lobRange : Loadout.range[fighter]) - 1,
    ticksPerCell: ticksPerCell(rides ? world.rules.rideSpeed : speedOf(world, fighter)),
    powers: POWERS.filter(([, tag]) => hasPower(world, fighter, tag)).map(([name]) => name),
    curse: Cursed.kind[fighter] === Curse.none ? null : nameIn(Curse, Cursed.kind[fighter]),
    safeTicks: Invulnerable.ticks[fighter],
    aim: aimed > 0 ? pointOf(world, cellInFrom(placeOf(world, fighter), aimed)) : null,
    wins: Scorecard.wins[fighter],
    knockouts: Scorecard.knockouts[fighter],
  });
}

function seeBomb(world: ArenaWorld, bomb: number): ArenaObservation['bombs'][number] {
  const { Fuse, Blast, Slide, Thrown } = world.components;
  const charge = world.entities.has(bomb, Fuse) ? Fuse : Blast;
  const landing = world.entities.has(bomb, Thrown) ? landingCell(world, bomb) : NO_CELL;
  return Object.assign(bodyOf(world, bomb), {
    ticks: Fuse.ticks[bomb],
    reach: charge.range[bomb] - 1,
    owner: seatOf(world, charge.owner[bomb]),
    isRemote: isRemote(world, bomb),
    pierces: charge.pierces[bomb] === 1,
    moving:
      charge === Fuse && world.entities.has(bomb, Slide) ? DIRECTION_NAMES[Slide.direction[bomb]] : null,
    landing: landing === NO_CELL ? null : pointOf(world, landing),
  });
}

function seeSlabs(world: ArenaWorld): ArenaObservation['slabs'] {
  const { state, rules } = world;
  if (rules.isClassic || state.phase !== Phase.fight || state.phaseTicks < rules.roundTicks) return [];
  const warningTicks = SLAB_SHADOW_SECONDS * rules.ticksPerSecond;
  return SLAB_ORDER.flatMap((cell, index) => {
    const ticks = slabTick(world, index) - state.phaseTicks;
    const isDue = index >= state.slabs && ticks <= warningTicks && world.cells.tile[cell] !== Tile.wall;
    return isDue ? { ...pointOf(world, cell), ticks } : [];
  });
}

export function observe(world: ArenaWorld, seat: number): ArenaObservation {
  const { state, rules } = world;
  const foughtTicks = rules.isClassic ? state.tick : state.phase === Phase.countdown ? 0 : state.phaseTicks;
  return {
    mode: 'arena',
    rules: rules.isClassic ? 'classic' : 'party',
    seat,
    tick: state.tick,
    isOver: state.phase === Phase.over,
    ticksPerSecond: rules.ticksPerSecond,
    phase: nameIn(Phase, state.phase),
    round: state.round,
    ticksLeft: state.phase > Phase.fight ? 0 : Math.max(0, rules.roundTicks - foughtTicks),
    fuseTicks: rules.fuseTicks,
    width: world.width,
    height: world.height,
    tiles: rowsOf(world, world, (cell) => kindAt(world, cell).name),
    fighters: allFighters(world).map((fighter) => seeFighter(world, fighter)),
    // Flames take time to spread, so a blast stays listed, or a bot would step into its way.
    bombs: [...allBombs(world), ...spreadingBlasts(world)].map((bomb) => seeBomb(world, bomb)),
    flames: pointsWhere(world, (cell) => isBurning(world, cell)),
    slabs: seeSlabs(world),
  };
}
