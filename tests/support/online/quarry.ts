// Quarry, a small co-operative mode for the tests of rooms. It has what Arena lacks: a party that grows, a large
// world that clients know whole, many floors, a shop, a shared result, and a pace that no update divides.
import { randomBelow, seedRandom } from '../../../src/core/random.ts';
import { defineSchedule, runSchedule } from '../../../src/ecs/schedule.ts';
import { createWorld } from '../../../src/ecs/world.ts';
import { defineAnimation } from '../../../src/scene/animation-ref.ts';
import { ICE_HEADING } from '../../../src/scene/text/text.ts';
import { EVERY_BIT, STEER, steer, steeredX, steeredY } from '../../../src/systems/steering.ts';

const SIDE = 96;
const SCHEMA = {
  playerComponents: { Position: { x: 'i32', y: 'i32' } },
  secretCells: { ore: 'u8' },
  state: { floor: 'i32', floorTicks: 'i32', purse: 'i32', isShopping: 'i32', picks: 'i32', lamps: 'i32' },
};
export const Order = { pick: 1 << 8, lamp: 2 << 8, leave: 3 << 8 };
const ORDERS = 3 << 8;
const PICTURE = defineAnimation('actors/miner', 'walk-down', '@');
const RULES = { ticksPerSecond: 30, seats: 1, timeoutTicks: 108_000, floors: 2, floorTicks: 1800 };

function dealFloor(world) {
  for (let cell = 0; cell < SIDE * SIDE; cell++) world.secretCells.ore[cell] = randomBelow(world.random, 4);
  Object.assign(world.state, { floor: world.state.floor + 1, floorTicks: 0, isShopping: 0 });
}

function dig(world, _events, inputs) {
  const { state, rules, secretCells } = world;
  const { x, y } = world.components.Position;
  if (state.isShopping) return;
  for (const [seat, input] of inputs.entries()) {
    x[seat + 1] = (x[seat + 1] + steeredX(input) + SIDE) % SIDE;
    y[seat + 1] = (y[seat + 1] + steeredY(input) + SIDE) % SIDE;
    state.purse += secretCells.ore[y[seat + 1] * SIDE + x[seat + 1]];
    secretCells.ore[y[seat + 1] * SIDE + x[seat + 1]] = 0;
  }
  if (++state.floorTicks === rules.floorTicks) state.isShopping = 1;
}

function shop(world, events, inputs) {
  const { state } = world;
  for (const input of inputs) {
    if (!state.isShopping) return;
    if ((input & ORDERS) === Order.pick) state.picks++;
    if ((input & ORDERS) === Order.lamp) state.lamps++;
    if ((input & ORDERS) !== Order.leave) continue;
    dealFloor(world);
    events.emit('floorBegun', 0, 0);
  }
}

const SCHEDULE = defineSchedule({ dig, shop });

const mode = {
  id: 'quarry',
  revision: 1,
  rules: { shift: { easy: { ...RULES, floorTicks: 90 }, normal: RULES, hard: { ...RULES, floors: 21 } } },
  options: { shift: { players: { values: ['1', '2', '3', '4'], fallback: '1' } } },
  configure: (rules, { players }) => ({ ...rules, seats: Number(players) }),
  generate(rules, seed) {
    const capacities = { width: SIDE, height: SIDE, entities: rules.seats, players: rules.seats };
    const world = Object.assign(createWorld(SCHEMA, capacities), { rules });
    seedRandom(world.random, seed);
    for (let seat = 0; seat < rules.seats; seat++) world.entities.spawn(world.components.Position);
    dealFloor(world);
    return world;
  },
  schedule: () => SCHEDULE,
  step(world, inputs, events) {
    world.state.tick++;
    runSchedule(SCHEDULE, world, events, inputs);
  },
  outcome: ({ state, rules }) => (state.floor === rules.floors && state.isShopping ? 'won' : 'playing'),
  score: ({ state }) => state.purse,
  columnConstraints: () => ({}),
  moments: { floorBegun: { kind: 'floor', beginsLevel: true, label: ({ state }) => `Floor ${state.floor}` } },
};

const ware = (label, input) => ({ label, text: '', picture: PICTURE, caption: '', isAvailable: true, input });
const SHOP = {
  menu: {
    title: 'Shop',
    portrait: PICTURE,
    figures: [],
    items: [ware('Pick', Order.pick), ware('Lamp', Order.lamp)],
    exit: ware('Go on', Order.leave),
  },
};

export const QUARRY = {
  info: {
    id: 'quarry',
    title: 'Quarry',
    titleStyle: ICE_HEADING,
    blurb: 'Dig together',
    picture: PICTURE,
    rulesets: [
      { rules: 'shift', briefing: [], hints: [{ intent: 'move', label: 'Dig' }], options: ['players'] },
    ],
    linkKeys: ['players'],
  },
  mode,
  createView: (world) => ({
    input: ({ dx, dy }) => steer(dx, dy),
    beforeTick() {},
    react() {},
    draw() {},
    status: () => `Floor ${world.state.floor}`,
    summary: (_clockMs, moments) => ({
      headline: 'Shift over',
      reason: `${moments.length + 1} floors`,
      figures: [],
    }),
    ui: { widgets: () => (world.state.isShopping && mode.outcome(world) === 'playing' ? SHOP : undefined) },
  }),
  lobby: { seatBadge: (_rules, seat) => ({ label: `P${seat + 1}`, colour: 0xffffff, picture: PICTURE }) },
  bots: {
    names: ['wanderer'],
    create:
      ({ state }, _name, seat) =>
      () =>
        state.isShopping ? Order.leave : steer(1, (((state.tick >> 3) + seat) % 3) - 1),
  },
  online: {
    inputBits: EVERY_BIT | ORDERS,
    pressBits: ORDERS,
    stopWord: STEER,
    hasSecrets: false,
    isCooperative: true,
    partyOption: 'players',
  },
};
