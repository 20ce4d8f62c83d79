import { Events } from '../../src/engine/events.ts';
import { DIFFICULTIES } from '../../src/engine/mode.ts';
import { startLevel } from '../../src/modes/descent/sim/level.ts';
import { drawLevel, readLevel } from '../../src/modes/descent/sim/level-picture.ts';
import { RULES } from '../../src/modes/descent/sim/rules.ts';
import { step } from '../../src/modes/descent/sim/step.ts';
import { isBurning } from '../../src/systems/blast.ts';
import { layBomb } from '../../src/systems/fuse.ts';
import { steer } from '../../src/systems/steering.ts';

// The pictures use the symbols of a level file, and three more:
//   # bedrock   % dirt   . floor   $ gem   & buried gem   / cracked gem   o rock   0 cracked rock   , rubble
//   ^ spikes   ~ water   ! torch   = hatch   > open hatch   @ miner   s slime   b bat   c crab
//   1 to 9 a bomb with that many ticks left (before)   x a bomb (after)   * flame

export const [UP, RIGHT, DOWN, LEFT, STOP] = [
  steer(0, -1),
  steer(1, 0),
  steer(0, 1),
  steer(-1, 0),
  steer(0, 0),
];
export const EXPEDITION = RULES.expedition.normal;
export const CLASSIC = { ...RULES.classic.normal, headStartTicks: 0 };
/** Ticks for the miner to walk one cell, and to dig one. */
export const WALK = 12;
export const DIG = 15;

export const EVERY_SETUP = Object.keys(RULES).flatMap((rules) =>
  DIFFICULTIES.map((difficulty) => ({ mode: 'descent', rules, difficulty, seed: 'test' })),
);

const rows = (...lines) => lines.join('\n');

export function worldFrom(drawing, rules = EXPEDITION) {
  const level = readLevel({
    rows: drawing.replace(/[1-9]/g, '.').split('\n'),
    error: (cause) => new Error(cause),
  });
  const world = startLevel(rules, 'test', level);
  for (const [cell, symbol] of [...drawing.replaceAll('\n', '')].entries()) {
    if (/[1-9]/.test(symbol)) layBomb(world, cell, Number(symbol), rules.blastRange);
  }
  // A picture with no gems is about something else, and must not be won before it starts.
  world.state.gemsLeft ||= 1;
  return world;
}

/** Runs the real `step`, with `input` in the first tick and no order after it. Returns the kinds of the events. */
export function advance(world, ticks, input = 0) {
  const events = new Events();
  for (let tick = 0; tick < ticks; tick++) step(world, Uint32Array.of(tick === 0 ? input : 0), events);
  return events.items.map((event) => event.kind);
}

export function picture(world) {
  const overlay = (symbol, cell) => {
    if (symbol === '#' || /[@a-z]/.test(symbol.replace('o', ''))) return symbol;
    return isBurning(world, cell) ? '*' : world.cells.hasBomb[cell] ? 'x' : symbol;
  };
  return rows(
    ...drawLevel(world).map((row, y) =>
      [...row].map((symbol, x) => overlay(symbol, y * world.width + x)).join(''),
    ),
  );
}
