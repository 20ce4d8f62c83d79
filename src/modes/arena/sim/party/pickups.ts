import { randomBetween } from '../../../../core/random.ts';
import { areTouching, CELL, cellOf } from '../../../../systems/position.ts';
import { kindAt, setTile } from '../../../../systems/tiles.ts';
import { gainBomb, gainRange, inTurn } from '../fighters.ts';
import { type Pickup, Tile } from '../tiles.ts';
import { type ArenaEvents, type ArenaWorld, Curse, Power } from '../world.ts';

const TOUCH_REACH = (CELL * 3) / 4;
/** After a curse passes, it cannot pass straight back. */
const NO_TAG_BACK_TICKS = 60;

type Effect = (world: ArenaWorld, fighter: number, events: ArenaEvents) => void;

const grants =
  (power: number): Effect =>
  (world, fighter) => {
    world.components.Kit.powers[fighter] |= power;
  };

const EFFECTS: Readonly<Record<Pickup, Effect>> = {
  bomb: gainBomb,
  range: gainRange,
  speed({ components: { Kit }, rules }, fighter) {
    Kit.speedSteps[fighter] = Math.min(Kit.speedSteps[fighter] + 1, rules.mostSpeedSteps);
  },
  kick: grants(Power.kick),
  throw: grants(Power.throw),
  remote: grants(Power.remote),
  pierce: grants(Power.pierce),
  shield: grants(Power.shield),
  row: grants(Power.row),
  curse: (world, fighter, events) =>
    afflict(world, fighter, randomBetween(world.random, Curse.slow, Curse.dud), events),
};

function afflict(world: ArenaWorld, fighter: number, curse: number, events: ArenaEvents): void {
  if (world.isPredicted) return;
  const { Kit } = world.components;
  Kit.curse[fighter] = curse;
  Kit.curseTicks[fighter] = world.rules.curseTicks;
  events.emit('cursed', fighter, cellOf(world, fighter), curse);
}

export function collectPickups(world: ArenaWorld, events: ArenaEvents): void {
  const fighters = world.entities.inIdOrder(world.components.Walker);
  for (let turn = 0; turn < fighters.length; turn++) {
    const fighter = inTurn(world, fighters, turn);
    const cell = cellOf(world, fighter);
    const { pickup, crumblesInto: isFading } = kindAt(world, cell);
    if (!pickup || isFading) continue;
    events.emit('pickedUp', fighter, cell, world.cells.tile[cell]);
    setTile(world, cell, Tile.floor);
    EFFECTS[pickup](world, fighter, events);
  }
}

/** A curse wears off, or leaves its bearer for the first uncursed fighter that he touches. */
export function spreadCurses(world: ArenaWorld, events: ArenaEvents): void {
  const { Walker, Kit } = world.components;
  const fighters = world.entities.inIdOrder(Walker);
  for (const bearer of fighters) {
    if (Kit.tagTicks[bearer] > 0) Kit.tagTicks[bearer]--;
    if (Kit.curse[bearer] === Curse.none) continue;
    for (const other of fighters) {
      if (
        Kit.tagTicks[bearer] > 0 ||
        Kit.curse[other] !== Curse.none ||
        !areTouching(world, bearer, other, TOUCH_REACH)
      )
        continue;
      afflict(world, other, Kit.curse[bearer], events);
      Kit.tagTicks[other] = NO_TAG_BACK_TICKS;
      Kit.curseTicks[bearer] = 1;
      break;
    }
    Kit.curseTicks[bearer]--;
    if (Kit.curseTicks[bearer] === 0) Kit.curse[bearer] = Curse.none;
  }
}
