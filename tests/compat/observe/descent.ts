// Reads a Descent world for the traces. When the components change, change the reading and keep the result.
import { AiState, Phase } from '../../../src/modes/descent/sim/components.ts';
import { Source, sourceOf, causeName } from '../../../src/modes/descent/sim/mechanics/causes.ts';
import { minerInSeat, placedBlocks, thrownDecoys } from '../../../src/modes/descent/sim/queries.ts';
import { relicsOf } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { isAsleep } from '../../../src/modes/descent/sim/mechanics/ai-state.ts';
import { isMonsterShown } from '../../../src/modes/descent/sim/mechanics/sight.ts';
import { offerAt, NO_OFFER } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { POWERS } from '../../../src/modes/descent/sim/mechanics/powers.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { grid, namesOf } from '../trace/observation.ts';
import { burningCells, observeBlasts, shapeGrid, tileGrid } from './shared.ts';

const [AI_STATES, SIGHTS, SOURCES] = [AiState, Sight, Source].map(namesOf);

function observeMiner(world) {
  const { Position, Walker, Digging, Health, Inventory, Lamp } = world.components;
  const miner = minerInSeat(world, 0);
  const { state } = world;
  return {
    x: Position.x[miner],
    y: Position.y[miner],
    facing: Walker.facing[miner],
    digTicks: Digging.ticks[miner],
    hearts: Health.hearts[miner],
    safeTicks: Health.safeTicks[miner],
    bombs: Inventory.bombs[miner],
    purse: state.purse,
    torches: Lamp.torches[miner],
    multiplier: state.multiplier,
    dimTicks: Lamp.dimTicks[miner],
    relics: relicsOf(world, miner).map((relic) => relic.name),
  };
}

function observePowers(world) {
  const { Power, Lifetime } = world.components;
  const miner = minerInSeat(world, 0);
  const observeObject = (eid) => ({ cell: cellOf(world, eid), ticks: Lifetime.ticks[eid] });
  return {
    rechargeTicks: Power.rechargeTicks[miner],
    slowTicks: Power.slowTicks[miner],
    blocks: placedBlocks(world).map(observeObject),
    decoys: thrownDecoys(world).map(observeObject),
  };
}

function observeMonsters(world) {
  const { Position, Strider, Monster, Health } = world.components;
  return world.entities.inIdOrder(Monster).map((monster) => ({
    kind: world.monsters[Monster.kind[monster]].name,
    x: Position.x[monster],
    y: Position.y[monster],
    facing: Strider.facing[monster],
    mood: isAsleep(world, monster) ? 'asleep' : AI_STATES[Monster.aiState[monster]],
    hearts: Health.hearts[monster],
    isShown: isMonsterShown(world, monster),
  }));
}

function observeBombs({ entities, components: { Position, Fuse, Slide } }) {
  return entities.inIdOrder(Fuse).map((bomb) => ({
    x: Position.x[bomb],
    y: Position.y[bomb],
    ticks: Fuse.ticks[bomb],
    range: Fuse.range[bomb],
    source: SOURCES[sourceOf(Fuse.cause[bomb])],
    isSliding: entities.has(bomb, Slide),
  }));
}

function observeRun(world) {
  const { state } = world;
  const offers = state.phase === Phase.shop ? [0, 1, 2].map((slot) => offerAt(world, slot)) : [];
  return {
    depth: state.depth,
    offers: offers.map((relic, slot) => ({ slot, relic: relic === NO_OFFER ? 'none' : world.tables.relics[relic].name })),
    shopTicks: state.tick - state.playTicks,
    gemsLeft: state.gemsLeft,
    chainLength: state.chainLength,
    hurtBy: causeName(world, world.components.Miner.hurtBy[minerInSeat(world, 0)]),
    floorsCleared: state.floorsCleared,
    gemsTaken: state.gemsTaken,
    defusals: state.defusals,
    bestMultiplier: state.bestMultiplier,
    longestChain: state.longestChain,
    kills: state.kills,
    guardiansKilled: state.guardiansKilled,
    bombsLaid: state.bombsLaid,
    heartsLost: state.heartsLost,
    gemScore: state.gemScore,
    defusalScore: state.defusalScore,
    chainScore: state.chainScore,
    killScore: state.killScore,
    timeScore: state.timeScore,
    heartScore: state.heartScore,
  };
}

export function observe(world) {
  const { cells, width } = world;
  return {
    miner: observeMiner(world),
    powers: observePowers(world),
    monsters: observeMonsters(world),
    fire: { bombs: observeBombs(world), blasts: observeBlasts(world), burning: burningCells(world) },
    tiles: tileGrid(world, cells.tile),
    mines: { buried: grid(world.secretCells.mine, width), numbers: grid(cells.number, width) },
    shapes: { dirt: shapeGrid(world, 'dirt'), water: shapeGrid(world, 'water') },
    sight: grid(cells.sight, width, SIGHTS),
    run: observeRun(world),
  };
}

/** A detail that is a row of a table is given by its name. */
function detailOf(world, { kind, detail }) {
  if (/^(monster|hauntWarned|torchSnuffed)/.test(kind)) return world.monsters[detail].name;
  if (/^(swung|dug|collected|scorched)$/.test(kind)) return world.tiles.kinds[detail].name;
  if (/^(minerHurt|hatDented|lost)$/.test(kind)) return causeName(world, detail);
  if (/^power(Used|Ended)$/.test(kind)) return POWERS[detail].name;
  if (kind === 'relicBought') return world.tables.relics[detail].name;
  return kind === 'bombLaid' ? SOURCES[detail] : detail;
}

export function observeEvent(world, event) {
  return { who: event.entity === minerInSeat(world, 0) ? 'miner' : 'other', detail: detailOf(world, event) };
}
