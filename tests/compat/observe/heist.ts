// Reads a Heist world for the traces. When the components change, change the reading and keep the result.
import { Mood } from '../../../src/modes/heist/sim/components.ts';
import { Quest } from '../../../src/modes/heist/sim/components.ts';
import { playerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { playerOf } from '../../../src/modes/heist/sim/world.ts';
import { heartsOf } from '../../../src/modes/heist/sim/world.ts';
import { leapCooldownOf } from '../../../src/modes/heist/sim/world.ts';
import { cloakTurnsOf } from '../../../src/modes/heist/sim/world.ts';
import { isPlayerSeen } from '../../../src/modes/heist/sim/world.ts';
import { hasKey } from '../../../src/modes/heist/sim/world.ts';
import { allBells } from '../../../src/modes/heist/sim/world.ts';
import { minerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { Refusal } from '../../../src/modes/heist/sim/events.ts';
import { chargesIn, gadgetIn } from '../../../src/modes/heist/sim/player/gadgets.ts';
import { kindOfGuard } from '../../../src/modes/heist/sim/guards/kinds.ts';
import { Item } from '../../../src/modes/heist/sim/tiles.ts';
import { allGuards } from '../../../src/modes/heist/sim/world.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { grid, namesOf } from '../trace/observation.ts';
import { shapeGrid, tileGrid } from './shared.ts';

const [MOODS, QUESTS, REFUSALS, SIGHTS] = [Mood, Quest, Refusal, Sight].map(namesOf);

function observePlayer(world) {
  return {
    cell: playerCellOf(world),
    facing: world.components.Thief.facing[playerOf(world)],
    hearts: heartsOf(world),
    vaultTurns: leapCooldownOf(world),
    cloakTurns: cloakTurnsOf(world),
    isSeen: Number(isPlayerSeen(world)),
    slots: [0, 1, 2, 3].map((slot) => ({
      slot,
      gadget: gadgetIn(world, slot)?.name ?? 'none',
      charges: chargesIn(world, slot),
    })),
  };
}

function observeGuards(world) {
  const { GridPosition, Guard, Drugged, LastKnown } = world.components;
  return allGuards(world).map((guard) => ({
    kind: kindOfGuard(world, guard).name,
    cell: GridPosition.cell[guard],
    facing: Guard.facing[guard],
    mood: MOODS[Guard.mood[guard]],
    druggedTurns: Drugged.turns[guard],
    hasKey: Number(hasKey(world, guard)),
    isHeard: LastKnown.isHeard[guard],
    seenAt: LastKnown.cell[guard],
  }));
}

function observeDevices(world) {
  const { Fuse, GridPosition, Lifetime } = world.components;
  return {
    bombs: world.entities.inIdOrder(Fuse).map((bomb) => ({ cell: cellOf(world, bomb), turns: Fuse.ticks[bomb] })),
    bells: allBells(world).map((bell) => ({ cell: GridPosition.cell[bell], turns: Lifetime.ticks[bell] })),
  };
}

function observeRun(world) {
  const { state } = world;
  return {
    depth: state.depth,
    quest: QUESTS[state.quest],
    minerCell: minerCellOf(world),
    alarmTurns: state.alarmTurns,
    turns: state.turns,
    timesSeen: state.timesSeen,
    floorsLeft: state.floorsCleared,
    floorsGhosted: state.floorsGhosted,
    treasures: state.treasures,
    gadgetsUsed: state.gadgetsUsed,
    vaults: state.vaults,
  };
}

export function observe(world) {
  const { cells, width } = world;
  return {
    player: observePlayer(world),
    guards: observeGuards(world),
    devices: observeDevices(world),
    tiles: tileGrid(world, cells.tile),
    items: grid(cells.item, width, [...namesOf(Item).slice(0, Item.gadget), ...namesOf(world.tables.gadgets)]),
    air: { smoke: grid(cells.smokeTurns, width), fire: grid(cells.fireTurns, width) },
    shapes: { masonry: shapeGrid(world, 'masonry'), foliage: shapeGrid(world, 'foliage') },
    sight: { now: grid(cells.sight, width, SIGHTS), known: tileGrid(world, cells.knownTile) },
    run: observeRun(world),
  };
}

/** A detail that is a row of a table is given by its name. */
function detailOf(world, { kind, detail }) {
  if (/^(gadgetUsed|gadgetTaken|slotsFull)$/.test(kind)) return world.tables.gadgets[detail].name;
  if (/^(hid|smashed|scorched)$/.test(kind)) return world.tiles.kinds[detail].name;
  // Release 0.1 had one bell, and so did not say which rang.
  if (kind === 'bellRang') return 0;
  if (kind === 'hurt') return world.tables.damageSources[detail].name;
  return kind === 'refused' ? REFUSALS[detail] : detail;
}

export function observeEvent(world, event) {
  const isGuard = allGuards(world).includes(event.entity);
  return { who: isGuard ? kindOfGuard(world, event.entity).name : 'other', detail: detailOf(world, event) };
}
