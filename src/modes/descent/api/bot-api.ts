import { neighbour } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, STEER } from '../../../systems/steering.ts';
import { kindAt } from '../../../systems/tiles.ts';
import type { BotApi } from '../../bot-api.ts';
import { joinedInputOf, pauseTicks, STEERED_ACTIONS, steeredDirection } from '../../steered-api.ts';
import { Controller, Move } from '../bot/controller.ts';
import { Phase } from '../sim/components.ts';
import { buy, DEFUSE, HEAL, LEAVE, POWER, REROLL } from '../sim/input.ts';
import { numberUnderfoot } from '../sim/mechanics/miner.ts';
import { OFFERS } from '../sim/mechanics/offers.ts';
import { minerInSeat } from '../sim/queries.ts';
import { MAY_HIDE_MINE } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { DescentObservation } from './observation.ts';
import { observe } from './observe.ts';
import { redeal } from './redeal.ts';

const FLOOR_INPUTS = new Map([...STEERED_ACTIONS, ['defuse', STEER | DEFUSE], ['power', STEER | POWER]]);
const SHOP_INPUTS = new Map([
  ...Array.from({ length: OFFERS }, (_, slot) => [`buy ${slot}`, buy(slot)] as const),
  ['heal', HEAL],
  ['reroll', REROLL],
  ['leave', LEAVE],
]);
/** A step that takes longer, as a dig may, is broken off for a decision. The same action then carries it on. */
const MOST_STEP_TICKS = 30;
/** Five minutes at least. */
const IDLE_DECISIONS = 6000;

function moveInto(world: DescentWorld, miner: number, cell: number, input: number): number {
  if (input & DEFUSE) return Move.defuse;
  const isSuspect = numberUnderfoot(world, miner) > 0 && MAY_HIDE_MINE[world.cells.tile[cell]];
  return isSuspect && world.components.Digging.confirmedCell[miner] !== cell ? Move.confirmDig : Move.walk;
}

/** To the middle of the next cell, digging or defusing if need be. */
function* stepOneCell(
  world: DescentWorld,
  miner: number,
  direction: number,
  input: number,
): Generator<number, void> {
  const controller = new Controller(world, miner);
  const here = cellOf(world, miner);
  const to = neighbour(world, here, direction);
  controller.aim(here, to, moveInto(world, miner, to, input), 0);
  for (let tick = 0; tick < MOST_STEP_TICKS && (tick === 0 || !controller.hasArrived); tick++) {
    const word = controller.input();
    yield word | (tick === 0 ? input & (BOMB | POWER) : 0);
    const cell = cellOf(world, miner);
    const isStuck = world.components.Walker.pushing[miner] === to && !kindAt(world, to)?.digsInto;
    // A ring, a fall or a hatch may have taken him elsewhere.
    if (word & DEFUSE || (cell !== here && cell !== to) || (isStuck && tick >= pauseTicks(world.rules, 0)))
      return;
  }
}

function* perform(world: DescentWorld, seat: number, input: number): Generator<number, void> {
  const direction = steeredDirection(input);
  // A bot that knows nothing of shops must not hold up the run.
  if (world.state.phase !== Phase.floor) yield input & STEER ? LEAVE : input;
  else if (direction !== undefined) {
    for (const word of stepOneCell(world, minerInSeat(world, seat), direction, input)) {
      yield word;
      if (world.state.phase !== Phase.floor) return;
    }
  } else {
    const buttons = input & (BOMB | DEFUSE | POWER);
    for (let tick = 0; tick < pauseTicks(world.rules, buttons); tick++)
      yield tick === 0 ? STEER | buttons : STEER;
  }
}

export const DESCENT_API: BotApi<DescentWorld, DescentObservation> = {
  observe,
  actionHelp: [...FLOOR_INPUTS.keys(), ...SHOP_INPUTS.keys()].join(', '),
  inputOf: (_world, action) => SHOP_INPUTS.get(action) ?? joinedInputOf(FLOOR_INPUTS, action),
  pace: {
    isAsked: (world, seat) => !world.entities.has(minerInSeat(world, seat), world.components.Ready),
    perform,
  },
  stalling: { progress: ({ state }) => state.score + state.depth, patience: () => IDLE_DECISIONS },
  redeal,
};
