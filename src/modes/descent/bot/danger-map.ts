import { DistanceMap, UNREACHED } from '../../../grid/distance-map.ts';
import { isWithin, NO_CELL, shifted } from '../../../grid/grid.ts';
import { CELL } from '../../../systems/position.ts';
import { AiState } from '../sim/components.ts';
import { Source } from '../sim/mechanics/causes.ts';
import { speedOf } from '../sim/mechanics/monster-speed.ts';
import { SLOW_DIVISOR } from '../sim/mechanics/powers.ts';
import type { DescentWorld, MonsterKind } from '../sim/world.ts';
import type { KnownMap } from './known-map.ts';
import type { Observation, SeenMonster } from './perception.ts';
import { FlameWindows, TimeWindows } from './time-windows.ts';
import { isOverheard } from './tricks.ts';

export const NEVER = UNREACHED;
/** Farther than this, a monster changes no decision. */
const HORIZON = 14;
/** A bat's flutter makes it much slower than its speed; this is the least time a cell that is assumed. */
const QUICKEST_CELL_TICKS = 15;
const NEAR = { asleep: 4, awake: 6 };
/** How well it can time a guardian's strike from the mark. */
const MARK_MARGIN_TICKS = 4;
const NOTICE_TICKS = 45;
/** A jet hits in one tick, so it keeps out of the lane for this long on either side. */
const JET_MARGIN_TICKS = 8;
/** For how long a monster that is lost to sight is taken to be where it was. */
const MEMORY_TICKS = { awake: 90, asleep: 1200 };

export interface KnownMonster extends SeenMonster {
  seenAt: number;
  /** Its walk to the miner, or NEVER. */
  steps: number;
}

/** What may hurt the miner, where and when. All times are ticks of the game's clock. */
export class DangerMap {
  readonly monsters = new Map<number, KnownMonster>();
  /** When a monster that is awake could first be in each cell. */
  readonly monsterAt: Int32Array;
  /** 1 where a sleeper would see him. */
  readonly wakes: Uint8Array;
  readonly flames: FlameWindows;
  readonly strikes: TimeWindows;
  /** Until when a bomb is in the way. */
  readonly blockedUntil: Int32Array;
  /** How many monsters that are awake can hurt him. */
  hunters = 0;
  /** Whether something is near enough to need thought at every step. */
  isNear = false;
  /** Whether a monster would repeat the noise of a dig. */
  isOverheard = false;
  /** The cell of a monster that is running off with a gem, or NO_CELL. */
  thiefCell = NO_CELL;
  /** Until when the slow that the bot itself set off lasts. */
  slowUntil = 0;
  private readonly world: DescentWorld;
  private readonly knownMap: KnownMap;
  private readonly flood: DistanceMap;

  constructor(world: DescentWorld, knownMap: KnownMap) {
    const count = knownMap.clues.length;
    this.world = world;
    this.knownMap = knownMap;
    this.flood = new DistanceMap(knownMap);
    this.monsterAt = new Int32Array(count).fill(NEVER);
    this.wakes = new Uint8Array(count);
    this.flames = new FlameWindows(knownMap, world.rules);
    this.strikes = new TimeWindows(count);
    this.blockedUntil = new Int32Array(count);
  }

  /** Records an observation. Returns whether it holds a strike or a bomb that it did not know of. */
  takeIn(observation: Observation, here: number): boolean {
    const { monsters } = this;
    let isAlarming = false;
    this.isNear = Math.max(this.flames.lastTick, this.strikes.lastTick) >= observation.tick;
    for (let index = 0; index < observation.monsters.count; index++) {
      const seen = observation.monsters.items[index];
      const known = monsters.get(seen.entity);
      this.isNear ||= isWithin(this.knownMap, here, seen.cell, seen.isAsleep ? NEAR.asleep : NEAR.awake);
      isAlarming ||=
        !seen.isAsleep && (!known || (seen.aiState === AiState.windingUp && known.aiState !== seen.aiState));
      if (known) Object.assign(known, seen).seenAt = observation.tick;
      else monsters.set(seen.entity, { ...seen, seenAt: observation.tick, steps: NEVER });
    }
    if (monsters.size > observation.monsters.count) this.forget(observation.tick, here);
    for (let index = 0; index < observation.bombs.count; index++) {
      const bomb = observation.bombs.items[index];
      const blastAt = observation.tick + bomb.ticks;
      if (this.blockedUntil[bomb.cell] === blastAt) continue;
      this.blockedUntil[bomb.cell] = blastAt;
      this.knownMap.refresh();
      this.flames.addBomb(bomb, observation.tick, this.world.state.tick);
      isAlarming = true;
    }
    return this.takeInMarks(observation) || isAlarming;
  }

  /** Returns whether a guardian has marked a cell that was not marked before. */
  private takeInMarks({ strikes: marks, tick }: Observation): boolean {
    let isNew = false;
    for (let index = 0; index < marks.length; index += 2) {
      const strikesAt = tick + marks[index + 1];
      isNew ||= this.strikes.until[marks[index]] < strikesAt;
      this.strikes.add(
        marks[index],
        strikesAt - MARK_MARGIN_TICKS,
        strikesAt + MARK_MARGIN_TICKS,
        this.world.state.tick,
      );
    }
    return isNew;
  }

  private forget(tick: number, here: number): void {
    for (const { entity, isAsleep, cell, seenAt } of this.monsters.values()) {
      if (seenAt === tick) continue;
      const isGone = isAsleep
        ? tick - seenAt > MEMORY_TICKS.asleep ||
          isWithin(this.knownMap, here, cell, 1) ||
          this.flames.overlaps(cell, tick, tick)
        : tick - seenAt > MEMORY_TICKS.awake || this.flames.overlaps(cell, tick, tick);
      if (isGone) this.monsters.delete(entity);
    }
  }

  /** Works the map out again from the known monsters and bombs. */
  update(observation: Observation, here: number): void {
    if (this.hunters > 0) this.monsterAt.fill(NEVER);
    // A flame goes further through whatever has been dug since its bomb was first seen.
    for (let index = 0; index < observation.bombs.count; index++) {
      if (observation.bombs.items[index].ticks > 0)
        this.flames.addBomb(observation.bombs.items[index], observation.tick, this.world.state.tick);
    }
    this.wakes.fill(0);
    this.hunters = 0;
    this.isOverheard = false;
    this.thiefCell = NO_CELL;
    for (const monster of this.monsters.values()) {
      const kind = this.world.monsters[monster.kind];
      monster.steps = NEVER;
      this.isOverheard ||= isOverheard(this.world, monster, here);
      if (monster.hasGem) {
        this.thiefCell = monster.goal;
        continue;
      }
      if (monster.isAsleep) {
        this.forEachWithin(monster.cell, kind.sleepingSight, (cell) => this.wakes.fill(1, cell, cell + 1));
        continue;
      }
      if (kind.dimsLamp || !kind.traitNames.includes('attacks')) continue;
      this.addHunter(monster, kind, observation, here);
      if (monster.lungeCells > 0 && monster.seenAt === observation.tick) this.addStrike(monster, kind);
    }
    if (this.hunters > 0) this.knownMap.findOpenGround(here);
  }

  private get slowness(): number {
    return this.slowUntil > this.world.state.tick + NOTICE_TICKS ? SLOW_DIVISOR : 1;
  }

  private addHunter(monster: KnownMonster, kind: MonsterKind, observation: Observation, here: number): void {
    const { flood, monsterAt, slowness } = this;
    const speed = speedOf(this.world, kind);
    const cellTicks = Math.max(QUICKEST_CELL_TICKS, Math.floor(CELL / speed)) * slowness;
    let setsOff =
      observation.tick +
      monster.pauseTicks * slowness +
      (monster.aiState === AiState.wandering ? NOTICE_TICKS : 0);
    if (monster.lungeCells > 0) setsOff += kind.attack.restTicks >> 1;
    for (let index = 0; index < observation.bombs.count && kind.traitNames.includes('sniffsBombs'); index++) {
      const { cell, cause, ticks } = observation.bombs.items[index];
      if (cause === Source.miner && isWithin(this.knownMap, cell, monster.goal, 1))
        setsOff = Math.max(setsOff, observation.tick + ticks);
    }
    this.hunters++;
    flood.clear().addSource(monster.goal).spread(this.knownMap.map, kind.terrain, HORIZON);
    monster.steps = flood.steps[here];
    for (let index = 1; index < flood.reachedCount; index++) {
      const cell = flood.reached[index];
      monsterAt[cell] = Math.min(monsterAt[cell], setsOff + flood.steps[cell] * cellTicks);
    }
    // One that is dazed or startled can be walked through until it moves again.
    const blocksFrom =
      monster.aiState === AiState.dazed || monster.aiState === AiState.startled ? setsOff : observation.tick;
    monsterAt[monster.goal] = Math.min(monsterAt[monster.goal], blocksFrom);
    monsterAt[monster.cell] = Math.min(monsterAt[monster.cell], blocksFrom);
  }

  private addStrike(monster: KnownMonster, kind: MonsterKind): void {
    const { knownMap, strikes, slowness } = this;
    const { shape, cells, speed } = kind.attack;
    const now = this.world.state.tick;
    const soonest = monster.seenAt + monster.pauseTicks * slowness;
    const latest = monster.seenAt + monster.pauseTicks * (this.slowUntil > now ? SLOW_DIVISOR : 1);
    if (shape === 'circle')
      this.forEachWithin(monster.goal, cells, (cell) => strikes.add(cell, soonest - 2, latest + 4, now));
    if (shape !== 'lane' && shape !== 'jet') return;
    const cellTicks = shape === 'jet' ? 0 : Math.ceil(CELL / speed) * slowness;
    const isDiagonal = monster.aimX !== 0 && monster.aimY !== 0;
    const slowestTicks = isDiagonal ? (cellTicks * 3) >> 1 : cellTicks;
    let cell = monster.goal;
    for (let step = 0; step <= monster.lungeCells; step++) {
      const from = soonest + (step - 1) * cellTicks - (shape === 'jet' ? JET_MARGIN_TICKS : 0);
      const until = latest + (step + 2) * slowestTicks + (shape === 'jet' ? JET_MARGIN_TICKS : 0);
      strikes.add(cell, from, until, now);
      const next = shifted(knownMap, cell, monster.aimX, monster.aimY);
      const isOpen =
        knownMap.tiles.open[knownMap.cells.tile[next]] || !knownMap.isSeen[next] || kind.gait === 'drifts';
      if (next === NO_CELL || !isOpen) return;
      cell = next;
    }
  }

  private forEachWithin(centre: number, radius: number, visit: (cell: number) => void): void {
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const cell = shifted(this.knownMap, centre, dx, dy);
        if (cell !== NO_CELL && isWithin(this.knownMap, centre, cell, radius)) visit(cell);
      }
    }
  }
}
