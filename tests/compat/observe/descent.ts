// Reads a Descent world for the traces. When the components change, change the reading and keep the result.
import { causeOfHarm, Source, sourceOf } from '../../../src/modes/descent/sim/causes.ts';
import { POWERS } from '../../../src/modes/descent/sim/powers.ts';
import { RELICS, relicsOf } from '../../../src/modes/descent/sim/relics.ts';
import { NO_OFFER, offerAt } from '../../../src/modes/descent/sim/shop.ts';
import { isMonsterShown } from '../../../src/modes/descent/sim/sight.ts';
import { MINER, Mood, Phase } from '../../../src/modes/descent/sim/world.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { grid, namesOf } from '../trace/observation.ts';
import { burningCells, observeBlasts, shapeGrid, tileGrid } from './shared.ts';

const [MOODS, SIGHTS, SOURCES] = [Mood, Sight, Source].map(namesOf);

function observeMiner(world) {
  const { Position, Walker, Miner, Health } = world.components;
  const { state } = world;
  return {
    x: Position.x[MINER],
    y: Position.y[MINER],
    facing: Walker.facing[MINER],
    digTicks: Miner.digTicks[MINER],
    hearts: Health.hearts[MINER],
    safeTicks: Health.safeTicks[MINER],
    bombs: Miner.bombs[MINER],
    purse: state.purse,
    torches: state.torches,
    multiplier: state.multiplier,
    dimTicks: state.dimTicks,
    relics: relicsOf(world).map((relic) => relic.name),
  };
}

function observePowers({ state }) {
  return {
    rechargeTicks: state.rechargeTicks,
    slowTicks: state.slowTicks,
    blocks: state.blockTicks > 0 ? [{ cell: state.blockCell, ticks: state.blockTicks }] : [],
    decoys: state.decoyTicks > 0 ? [{ cell: state.decoyCell, ticks: state.decoyTicks }] : [],
  };
}

function observeMonsters(world) {
  const { Position, Strider, Monster, Health } = world.components;
  return world.entities.inIdOrder(Monster).map((monster) => ({
    kind: world.monsters[Monster.kind[monster]].name,
    x: Position.x[monster],
    y: Position.y[monster],
    facing: Strider.facing[monster],
    mood: MOODS[Monster.mood[monster]],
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
    offers: offers.map((relic, slot) => ({ slot, relic: relic === NO_OFFER ? 'none' : RELICS[relic].name })),
    shopTicks: state.tick - state.playTicks,
    gemsLeft: state.gemsLeft,
    chainLength: state.chainLength,
    hurtBy: causeOfHarm(world),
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
  if (/^(minerHurt|hatDented|lost)$/.test(kind)) return causeOfHarm(world, detail);
  if (/^power(Used|Ended)$/.test(kind)) return POWERS[detail].name;
  if (kind === 'relicBought') return RELICS[detail].name;
  return kind === 'bombLaid' ? SOURCES[detail] : detail;
}

export function observeEvent(world, event) {
  return { who: event.entity === MINER ? 'miner' : 'other', detail: detailOf(world, event) };
}
