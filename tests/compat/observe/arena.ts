// Reads an Arena world for the traces. When the components change, change the reading and keep the result.
import { Curse, Phase, Power } from '../../../src/modes/arena/sim/components.ts';
import { THEMES } from '../../../src/modes/arena/sim/rules.ts';
import { allFighters, hasPower, isOut, seatOf } from '../../../src/modes/arena/sim/fighters.ts';
import { isRemote } from '../../../src/modes/arena/sim/bombs.ts';
import { lifeStateOf } from '../../../src/modes/arena/sim/scenario.ts';
import { namesOf } from '../trace/observation.ts';
import { burningCells, observeBlasts, tileGrid } from './shared.ts';

const [CURSES, PHASES] = [Curse, Phase].map(namesOf);
const POWERS = Object.keys(Power);

function observeFighter(world, fighter) {
  const { entities } = world;
  const { Position, Fighter, Scorecard, Runner, Walker, Loadout, Cursed } = world.components;
  const facing = entities.has(fighter, Runner) ? Runner.facing[fighter] : Walker.facing[fighter];
  return {
    seat: seatOf(world, fighter),
    x: Position.x[fighter],
    y: Position.y[fighter],
    facing: isOut(world, fighter) ? 'none' : facing,
    life: lifeStateOf(world, fighter),
    lives: Fighter.lives[fighter],
    bombs: Loadout.bombs[fighter],
    range: Loadout.range[fighter],
    speedSteps: Loadout.speedSteps[fighter],
    powers: POWERS.filter((name) => hasPower(world, fighter, Power[name])),
    curse: CURSES[Cursed.kind[fighter]],
    curseTicks: Cursed.ticks[fighter],
    wins: Scorecard.wins[fighter],
    knockouts: Scorecard.knockouts[fighter],
  };
}

function observeBombs(world) {
  const { entities } = world;
  const { Position, Fuse, Remote, Aloft } = world.components;
  return entities.inIdOrder(Fuse).map((bomb) => ({
    x: Position.x[bomb],
    y: Position.y[bomb],
    ticks: Fuse.ticks[bomb],
    range: Fuse.range[bomb],
    seat: seatOf(world, Fuse.owner[bomb]),
    pierces: Fuse.pierces[bomb],
    isRemote: Number(entities.has(bomb, Remote)),
    isAloft: Number(entities.has(bomb, Aloft)),
  }));
}

export function observe(world) {
  const { state } = world;
  return {
    fighters: allFighters(world).map((fighter) => observeFighter(world, fighter)),
    fire: { bombs: observeBombs(world), blasts: observeBlasts(world), burning: burningCells(world) },
    tiles: tileGrid(world, world.cells.tile),
    hidden: tileGrid(world, world.secretCells.hidden),
    match: { round: state.round, phase: PHASES[state.phase], winner: state.winner, theme: THEMES[state.theme] },
  };
}

/** A detail that is a row of a table is given by its name. */
function detailOf(world, { kind, detail }) {
  if (kind === 'pickedUp' || kind === 'scorched') return world.tiles.kinds[detail].name;
  return kind === 'cursed' ? CURSES[detail] : detail;
}

export function observeEvent(world, event) {
  const isFighter = world.entities.has(event.entity, world.components.Fighter);
  return { who: isFighter ? `seat${seatOf(world, event.entity)}` : 'other', detail: detailOf(world, event) };
}
