import { isExplored, isVisible } from '../../../systems/fog-of-war.ts';
import { cellOf } from '../../../systems/position.ts';
import { Progress } from '../../../systems/run-state.ts';
import { isBurning, spreadingBlasts } from '../../../systems/spread-blasts.ts';
import { DIRECTION_NAMES, nameIn, pointOf, pointsWhere, rowsOf } from '../../bot-api.ts';
import { bodyOf } from '../../steered-api.ts';
import { Phase } from '../sim/components.ts';
import { signsOf } from '../sim/mechanics/hatch-signs.ts';
import { moodOf } from '../sim/mechanics/modifiers.ts';
import { OFFERS, priceOf } from '../sim/mechanics/offers.ts';
import {
  canBuy,
  canHeal,
  canReroll,
  healPriceOf,
  NO_OFFER,
  offerAt,
  rerollPriceOf,
} from '../sim/mechanics/shop.ts';
import { isSmudged, isTurned } from '../sim/mechanics/stains.ts';
import { allMiners, allRollers, minerInSeat, thrownDecoys } from '../sim/queries.ts';
import { Tile } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { DescentObservation } from './observation.ts';
import {
  falseGems,
  seeBomb,
  seeDanger,
  seeGuardian,
  seeMiner,
  seeMonster,
  shownBombs,
  shownMonsters,
} from './observe-actors.ts';

type Ground = Pick<DescentObservation, 'tiles' | 'visible' | 'legend' | 'numbers' | 'turned' | 'flames'>;

function seeGround(world: DescentWorld): Ground {
  const { state, cells } = world;
  const floor = { width: state.floorWidth, height: state.floorHeight };
  const mimics = falseGems(world);
  const legend: Ground['legend'] = {};
  const numbers: Ground['numbers'] = [];
  const tiles = rowsOf(world, floor, (cell) => {
    if (!isExplored(world, cell)) return null;
    const { name, solid, digsInto, harmful, worth } =
      world.tiles.kinds[mimics.includes(cell) ? Tile.gem : cells.tile[cell]];
    if (!Object.hasOwn(legend, name))
      legend[name] = {
        isSolid: Boolean(solid),
        canBeDug: Boolean(digsInto),
        isHarmful: Boolean(harmful),
        worth,
      };
    if (cells.number[cell] > 0)
      numbers.push({ ...pointOf(world, cell), mines: isSmudged(world, cell) ? null : cells.number[cell] });
    return name;
  });
  return {
    tiles,
    visible: rowsOf(world, floor, (cell) => Number(isVisible(world, cell))),
    legend,
    numbers,
    turned: pointsWhere(world, (cell) => isExplored(world, cell) && isTurned(world, cell)),
    flames: pointsWhere(world, (cell) => isExplored(world, cell) && isBurning(world, cell)),
  };
}

export function seeSigns(world: DescentWorld): DescentObservation['signs'] {
  const { moods, rewards } = world.tables;
  return signsOf(world)
    .filter(({ cell }) => isExplored(world, cell))
    .map(({ cell, isRisky, mood, reward }) => ({
      ...pointOf(world, cell),
      isRisky,
      mood: moods[mood - 1]?.name ?? null,
      reward: rewards[reward - 1]?.name ?? null,
    }));
}

function seeShop(world: DescentWorld, miner: number): DescentObservation['shop'] {
  if (world.state.phase !== Phase.shop) return null;
  const offers = Array.from({ length: OFFERS }, (_, slot) => {
    const row = offerAt(world, slot);
    if (row === NO_OFFER) return null;
    return {
      relic: world.tables.relics[row].name,
      price: priceOf(world, row),
      canBuy: canBuy(world, miner, slot),
    };
  });
  return {
    offers,
    healPrice: healPriceOf(world),
    canHeal: canHeal(world, miner),
    rerollPrice: rerollPriceOf(world),
    canReroll: canReroll(world),
  };
}

export function observe(world: DescentWorld, seat: number): DescentObservation {
  const { state, rules } = world;
  const { Roller } = world.components;
  return {
    mode: 'descent',
    rules: rules.isExpedition ? 'expedition' : 'classic',
    seat,
    tick: state.tick,
    isOver: state.progress !== Progress.playing,
    ticksPerSecond: rules.ticksPerSecond,
    phase: nameIn(Phase, state.phase),
    depth: state.depth,
    lastDepth: state.lastDepth,
    mood: moodOf(world)?.name ?? null,
    gemsLeft: state.gemsLeft,
    purse: state.purse,
    score: state.score,
    multiplier: state.multiplier,
    hatchTicks: state.hatchTicks,
    width: state.floorWidth,
    height: state.floorHeight,
    ...seeGround(world),
    miners: allMiners(world).map((miner) => seeMiner(world, miner)),
    monsters: shownMonsters(world).map((monster) => seeMonster(world, monster)),
    guardian: seeGuardian(world),
    bombs: [...shownBombs(world), ...shownBombs(world, spreadingBlasts(world))].map((bomb) =>
      seeBomb(world, bomb),
    ),
    danger: seeDanger(world),
    rollers: allRollers(world)
      .filter((roller) => isExplored(world, cellOf(world, roller)))
      .map((roller) => ({
        tile: world.tiles.kinds[Roller.tile[roller]].name,
        ...bodyOf(world, roller),
        moving: DIRECTION_NAMES[Roller.direction[roller]],
      })),
    decoys: thrownDecoys(world).map((decoy) => pointOf(world, cellOf(world, decoy))),
    signs: seeSigns(world),
    shop: seeShop(world, minerInSeat(world, seat)),
  };
}
