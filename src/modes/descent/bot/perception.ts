import { Pool } from '../../../core/pool.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { isWithin, kingDistance, NO_CELL } from '../../../grid/grid.ts';
import { burningBombs } from '../../../systems/burn-fuses.ts';
import { cellOf } from '../../../systems/position.ts';
import { Sight } from '../../../systems/run-state.ts';
import { spreadingBlasts } from '../../../systems/spread-blasts.ts';
import { AiState, Stage } from '../sim/components.ts';
import { guardianOf } from '../sim/guardians/guardian.ts';
import { isAsleep } from '../sim/mechanics/ai-state.ts';
import { Source } from '../sim/mechanics/causes.ts';
import { signsOf } from '../sim/mechanics/hatch-signs.ts';
import { MINE_RANGE } from '../sim/mechanics/mines.ts';
import { isMonsterShown, passesForGem } from '../sim/mechanics/sight.ts';
import { isSmudged, isTurned } from '../sim/mechanics/stains.ts';
import { allMiners, allMonsters } from '../sim/queries.ts';
import { Tile } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type KnownMap, SMUDGED, TURNED } from './known-map.ts';
import { expectedTicksOf } from './plunger.ts';
import { surroundingsOf } from './surroundings.ts';

/** 300 ms, and up to one observation more: about what a person takes when there is a choice to make. */
export const REACTION_TICKS = 18;
const OBSERVE_TICKS = 6;
/** A gem that has not glinted in this long, from this near, is a mimic. */
const MIMIC_SPOTTED = { ticks: 60, radius: 5 };
/** In a party, the monsters and bombs that only a far friend sees are not on its own screen. */
const SCREEN_CELLS = 14;
const UNSEEN = -1;

export const NO_GUARDIAN = -1;

export interface SeenMonster {
  entity: number;
  kind: number;
  aiState: number;
  isAsleep: boolean;
  cell: number;
  /** The cell that it is stepping into. */
  goal: number;
  /** What is left of a wind-up, a daze or a start, which a player could time from its animation. */
  pauseTicks: number;
  aimX: number;
  aimY: number;
  lungeCells: number;
  facing: number;
  /** What it has swallowed. */
  hasBomb: boolean;
  hasGem: boolean;
}

export interface SeenBomb {
  cell: number;
  cause: number;
  range: number;
  pierces: number;
  /** Below 0 for one that has gone off. */
  ticks: number;
}

/** What a cell shows besides its tile: its number, or SMUDGED, or TURNED. */
function signOn(world: DescentWorld, cell: number): number {
  if (isSmudged(world, cell)) return SMUDGED;
  return isTurned(world, cell) ? TURNED : world.cells.number[cell];
}

/** What was on the screen at one moment. */
export class Observation {
  readonly monsters = new Pool<SeenMonster>(() => ({
    entity: 0,
    kind: 0,
    aiState: 0,
    isAsleep: false,
    cell: 0,
    goal: 0,
    pauseTicks: 0,
    aimX: 0,
    aimY: 0,
    lungeCells: 0,
    facing: 0,
    hasBomb: false,
    hasGem: false,
  }));
  readonly bombs = new Pool<SeenBomb>(() => ({ cell: 0, cause: 0, range: 0, pierces: 0, ticks: 0 }));
  /** A cell, its tile and its sign, for each cell that has changed since it was last seen. */
  readonly changes: number[] = [];
  /** A round is on from when the numbers appear. `cell` is where it was last above ground. */
  readonly guardian = { kind: NO_GUARDIAN, cell: NO_CELL, isRoundOn: false, isCharging: false };
  /** A cell and the time left, which its mark shows, for each cell that the guardian is about to strike. */
  readonly strikes: number[] = [];
  /** Of the other miners who stand, and those that lanterns have marked. */
  readonly friendCells: number[] = [];
  readonly markedCells: number[] = [];
  /** The first so many of `friendCells` are of earlier seats, to whom the bot gives way. */
  earlierFriends = 0;
  isFriendDown = false;
  isHatchCounting = false;
  /** The cell of the risky hatch, once its sign is on the map. Otherwise 0. */
  riskyHatch = 0;
  hasSafeHatch = false;
  tick = 0;
  gemsLeft = 1;
  safeTicks = 0;
}

/** The bot's only source of knowledge about the floor. It reads what a player is shown, and passes it on a reaction time later. */
export class Perception {
  /** The newest observation that is old enough to act on. */
  known = new Observation();
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly knownMap: KnownMap;
  /** The observations that are still within the reaction time, oldest first. */
  private readonly pending: Observation[] = [];
  /** Each cell's tile and sign as last seen, or UNSEEN. */
  private readonly lastSeen: Int16Array;
  /** By entity: for how long a disguised monster has been watched from nearby. */
  private readonly watchedTicks: Uint16Array;
  /** The cells of the mimics that the bot still takes for gems. */
  private readonly falseGems: number[] = [];
  private observedAt = -OBSERVE_TICKS;
  /** What the ground was last scanned with. While none of it changes, there is nothing new to see. */
  private scanned: readonly number[] = [];

  constructor(world: DescentWorld, miner: number, knownMap: KnownMap) {
    this.world = world;
    this.miner = miner;
    this.knownMap = knownMap;
    this.lastSeen = new Int16Array(world.cells.tile.length).fill(UNSEEN);
    this.watchedTicks = new Uint16Array(world.entities.slots);
  }

  /** Call once a tick. Returns whether `known` has changed. */
  update(): boolean {
    const { tick } = this.world.state;
    if (tick - this.observedAt < OBSERVE_TICKS) return false;
    this.observedAt = tick;
    const isDue = this.pending.length > 0 && tick - this.pending[0].tick >= REACTION_TICKS;
    const spare = isDue ? this.known : new Observation();
    if (isDue) {
      this.known = this.pending.shift() as Observation;
      const { changes } = this.known;
      for (let index = 0; index < changes.length; index += 3)
        this.knownMap.learn(changes[index], changes[index + 1], changes[index + 2]);
    }
    this.pending.push(this.observe(spare));
    return isDue;
  }

  private observe(observation: Observation): Observation {
    const { state, components } = this.world;
    observation.tick = state.tick;
    observation.gemsLeft = state.gemsLeft;
    observation.safeTicks = components.Health.safeTicks[this.miner];
    observation.isHatchCounting = state.hatchTicks > 0;
    this.seeSigns(observation);
    this.seeFriends(observation);
    this.seeMonsters(observation);
    this.seeGuardian(observation);
    this.seeBombs(observation);
    this.seeTremor(observation);
    this.seeGround(observation.changes);
    return observation;
  }

  private isOffScreen(cell: number): boolean {
    const { world } = this;
    return world.rules.seats > 1 && kingDistance(world, cell, cellOf(world, this.miner)) > SCREEN_CELLS;
  }

  private seeFriends(observation: Observation): void {
    const { world } = this;
    const { Lantern } = world.components;
    const { friendCells, markedCells } = observation;
    friendCells.length = markedCells.length = 0;
    observation.isFriendDown = false;
    const miners = allMiners(world);
    for (let index = 0; index < miners.length; index++) {
      const miner = miners[index];
      if (miner === this.miner) observation.earlierFriends = friendCells.length;
      else if (world.entities.has(miner, Lantern)) {
        observation.isFriendDown = true;
        markedCells.push(Lantern.markedCell[miner]);
      } else friendCells.push(cellOf(world, miner));
    }
  }

  private seeMonsters({ monsters }: Observation): void {
    const { world, watchedTicks } = this;
    const { Monster, Strider, Strike } = world.components;
    const all = allMonsters(world);
    monsters.clear();
    this.falseGems.length = 0;
    for (let index = 0; index < all.length; index++) {
      const entity = all[index];
      if (!isMonsterShown(world, entity)) continue;
      const cell = cellOf(world, entity);
      if (passesForGem(world, entity) && watchedTicks[entity] < MIMIC_SPOTTED.ticks) {
        const isNear =
          world.cells.sight[cell] === Sight.visible &&
          isWithin(world, cell, cellOf(world, this.miner), MIMIC_SPOTTED.radius);
        if (isNear) watchedTicks[entity] += OBSERVE_TICKS;
        this.falseGems.push(cell);
        continue;
      }
      if (this.isOffScreen(cell)) continue;
      const aiState = Monster.aiState[entity];
      const isStriking = aiState === AiState.windingUp || aiState === AiState.charging;
      const seen = monsters.add();
      seen.entity = entity;
      seen.kind = Monster.kind[entity];
      seen.aiState = aiState;
      seen.isAsleep = isAsleep(world, entity);
      seen.cell = cell;
      seen.goal = Strider.goal[entity];
      seen.pauseTicks =
        isStriking || aiState === AiState.dazed || aiState === AiState.startled
          ? Monster.pauseTicks[entity]
          : 0;
      seen.facing = Strider.facing[entity];
      seen.hasBomb = world.entities.has(entity, world.components.SwallowedBomb);
      seen.hasGem = world.entities.has(entity, world.components.SwallowedGem);
      seen.aimX = Strike.dx[entity];
      seen.aimY = Strike.dy[entity];
      seen.lungeCells = isStriking ? Strike.cellsLeft[entity] : 0;
    }
  }

  private seeGuardian({ guardian: seen, strikes }: Observation): void {
    const { world } = this;
    const { Guardian } = world.components;
    const guardian = guardianOf(world);
    strikes.length = 0;
    seen.kind = guardian === NO_ENTITY ? NO_GUARDIAN : Guardian.kind[guardian];
    if (guardian === NO_ENTITY) return;
    const stage = Guardian.stage[guardian];
    seen.cell = cellOf(world, guardian);
    seen.isCharging = stage === Stage.aiming || stage === Stage.charging;
    seen.isRoundOn = stage === Stage.fighting || seen.isCharging;
    const { strikeTicks } = world.cells;
    for (let cell = 0; cell < world.state.floorHeight * world.width; cell++)
      if (strikeTicks[cell] > 0) strikes.push(cell, strikeTicks[cell]);
  }

  private seeBombs({ bombs }: Observation): void {
    const { world } = this;
    const { Fuse, Blast } = world.components;
    bombs.clear();
    const fuses = burningBombs(world);
    for (let index = 0; index < fuses.length; index++)
      this.seeBomb(bombs, fuses[index], Fuse, expectedTicksOf(world, fuses[index]));
    const blasts = spreadingBlasts(world);
    for (let index = 0; index < blasts.length; index++)
      this.seeBomb(bombs, blasts[index], Blast, -Blast.ageTicks[blasts[index]]);
  }

  private seeSigns(observation: Observation): void {
    const { state, cells } = this.world;
    const hasSigns = signsOf(this.world).length > 0;
    const isKnown = (cell: number): boolean => hasSigns && cell > 0 && cells.sight[cell] !== Sight.unknown;
    observation.riskyHatch = isKnown(state.riskyHatch) ? state.riskyHatch : 0;
    observation.hasSafeHatch = isKnown(state.safeHatch);
  }

  /** The mine that a tremor has marked is as good as lit. */
  private seeTremor({ bombs }: Observation): void {
    const { tremorCell, tremorTicks } = this.world.state;
    if (!tremorCell || this.isOffScreen(tremorCell)) return;
    const seen = bombs.add();
    seen.cell = tremorCell;
    seen.cause = Source.mine;
    seen.range = MINE_RANGE;
    seen.pierces = 0;
    seen.ticks = tremorTicks;
  }

  private seeBomb(
    bombs: Pool<SeenBomb>,
    entity: number,
    charge: Readonly<Record<'cause' | 'range' | 'pierces', Uint8Array>>,
    ticks: number,
  ): void {
    const { world } = this;
    const cell = cellOf(world, entity);
    // A fuse gives its own light, so it shows on any ground that he knows.
    if (world.cells.sight[cell] === Sight.unknown && charge.cause[entity] !== Source.miner) return;
    if (this.isOffScreen(cell)) return;
    const seen = bombs.add();
    seen.cell = cell;
    seen.cause = charge.cause[entity];
    seen.range = charge.range[entity];
    seen.pierces = charge.pierces[entity];
    seen.ticks = ticks;
  }

  private seeGround(changes: number[]): void {
    const { lastSeen, scanned, falseGems } = this;
    const { state } = this.world;
    const { tile, sight } = this.world.cells;
    changes.length = 0;
    const { litCell, litRadius } = this.world.components.Lamp;
    const key = [state.mapVersion, falseGems.length];
    for (const miner of allMiners(this.world)) key.push(litCell[miner], litRadius[miner]);
    if (key.every((value, index) => value === scanned[index])) return;
    this.scanned = key;
    const { width } = this.world;
    const { left, top, right, bottom } = surroundingsOf(this.world, cellOf(this.world, this.miner));
    for (let y = top; y < Math.min(bottom, state.floorHeight); y++) {
      for (let cell = y * width + left; cell < y * width + right; cell++) {
        if (sight[cell] === Sight.unknown) continue;
        const sign = signOn(this.world, cell);
        if (lastSeen[cell] === tile[cell] * 16 + sign || falseGems.includes(cell)) continue;
        lastSeen[cell] = tile[cell] * 16 + sign;
        changes.push(cell, tile[cell], sign);
      }
    }
    for (const cell of falseGems) {
      const sign = signOn(this.world, cell);
      if (lastSeen[cell] !== Tile.gem * 16 + sign) changes.push(cell, Tile.gem, sign);
      lastSeen[cell] = Tile.gem * 16 + sign;
    }
  }
}
