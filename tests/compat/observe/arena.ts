// Reads an Arena world for the traces. When the components change, change the reading and keep the result.
import { THEMES } from '../../../src/modes/arena/sim/rules.ts';
import { Curse, fighterOf, Life, Phase, Power, seatOf } from '../../../src/modes/arena/sim/world.ts';
import { namesOf } from '../trace/observation.ts';
import { burningCells, observeBlasts, tileGrid } from './shared.ts';

const [CURSES, LIVES, PHASES] = [Curse, Life, Phase].map(namesOf);
const POWERS = Object.keys(Power);

function observeFighter({ entities, components }, seat) {
  const { Position, Fighter, Standing, Runner, Walker, Kit } = components;
  const fighter = fighterOf(seat);
  const facing = entities.has(fighter, Runner) ? Runner.facing[fighter] : Walker.facing[fighter];
  return {
    seat,
    x: Position.x[fighter],
    y: Position.y[fighter],
    facing: Fighter.life[fighter] === Life.dead ? 'none' : facing,
    life: LIVES[Fighter.life[fighter]],
    lives: Fighter.lives[fighter],
    bombs: Fighter.bombs[fighter],
    range: Fighter.range[fighter],
    speedSteps: Kit.speedSteps[fighter],
    powers: POWERS.filter((name) => Kit.powers[fighter] & Power[name]),
    curse: CURSES[Kit.curse[fighter]],
    curseTicks: Kit.curseTicks[fighter],
    wins: Standing.wins[fighter],
    knockouts: Standing.knockouts[fighter],
  };
}

function observeBombs({ entities, components: { Position, Fuse, Bomb, Aloft } }) {
  return entities.inIdOrder(Fuse).map((bomb) => ({
    x: Position.x[bomb],
    y: Position.y[bomb],
    ticks: Fuse.ticks[bomb],
    range: Fuse.range[bomb],
    seat: seatOf(Fuse.owner[bomb]),
    pierces: Fuse.pierces[bomb],
    isRemote: Bomb.isRemote[bomb],
    isAloft: Number(entities.has(bomb, Aloft)),
  }));
}

export function observe(world) {
  const { state } = world;
  return {
    fighters: Array.from({ length: world.rules.seats }, (_, seat) => observeFighter(world, seat)),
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
  return { who: isFighter ? `seat${seatOf(event.entity)}` : 'other', detail: detailOf(world, event) };
}
