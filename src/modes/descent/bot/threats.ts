import { DistanceMap, UNREACHED } from '../../../grid/distance-map.ts';
import { isWithin, NO_CELL, shifted } from '../../../grid/grid.ts';
import { CELL } from '../../../systems/position.ts';
import { Mood } from '../sim/components.ts';
import { Source } from '../sim/mechanics/causes.ts';
import { speedOf } from '../sim/mechanics/monster-speed.ts';
import { SLOW_DIVISOR } from '../sim/mechanics/powers.ts';
import { TERRAIN_OF } from '../sim/tables/monster-kind.ts';
import { IS_OPEN } from '../sim/tables/tiles.ts';
import { sniffsBombs } from '../sim/traits/bombing.ts';
import type { DescentWorld, MonsterKind } from '../sim/world.ts';
import type { Chart } from './chart.ts';
import type { Glance, SeenMonster } from './eyes.ts';
import { Flames, Spells } from './flames.ts';

export const NEVER = UNREACHED;
/** Farther than this, a monster changes no decision. */
const HORIZON = 14;
/** A bat's flutter makes it much slower than its speed; this is the least time a cell that is assumed. */
const QUICKEST_CELL_TICKS = 15;
const NEAR = { asleep: 4, awake: 6 };
const NOTICE_TICKS = 45;
/** For how long a monster that is lost to sight is taken to be where it was. */
const MEMORY_TICKS = { awake: 90, asleep: 1200 };

export interface KnownMonster extends SeenMonster {
  seenAt: number;
  /** Its walk to the miner, or NEVER. */
  steps: number;
}

/** What may hurt the miner, where and when. All times are ticks of the game's clock. */
export class Threats {
  readonly monsters = new Map<number, KnownMonster>();
  /** When a waking monster could first be in each cell. */
  readonly monsterAt: Int32Array;
  /** 1 where a sleeper would see him. */
  readonly wakes: Uint8Array;
  readonly flames: Flames;
  readonly strikes: Spells;
  /** Until when a bomb is in the way. */
  readonly blockedUntil: Int32Array;
  /** How many waking monsters can hurt him. */
  hunters = 0;
  /** Whether something is near enough to need thought at every step. */
  isPressing = false;
  /** Until when the slow that the bot itself set off lasts. */
  slowUntil = 0;
  private readonly world: DescentWorld;
  private readonly chart: Chart;
  private readonly flood: DistanceMap;

  constructor(world: DescentWorld, chart: Chart) {
    const count = chart.clues.length;
    this.world = world;
    this.chart = chart;
    this.flood = new DistanceMap(chart);
    this.monsterAt = new Int32Array(count).fill(NEVER);
    this.wakes = new Uint8Array(count);
    this.flames = new Flames(chart, world.rules);
    this.strikes = new Spells(count);
    this.blockedUntil = new Int32Array(count);
  }

  /** Returns whether the glance holds a strike or a bomb that it did not know of. */
  notice(glance: Glance, here: number): boolean {
    const { monsters } = this;
    let isAlarming = false;
    this.isPressing = Math.max(this.flames.lastTick, this.strikes.lastTick) >= glance.tick;
    for (let index = 0; index < glance.monsters.count; index++) {
      const seen = glance.monsters.items[index];
      const known = monsters.get(seen.eid);
      this.isPressing ||= isWithin(this.chart, here, seen.cell, seen.isAsleep ? NEAR.asleep : NEAR.awake);
      isAlarming ||= !seen.isAsleep && (!known || (seen.mood === Mood.windingUp && known.mood !== seen.mood));
      if (known) Object.assign(known, seen).seenAt = glance.tick;
      else monsters.set(seen.eid, { ...seen, seenAt: glance.tick, steps: NEVER });
    }
    if (monsters.size > glance.monsters.count) this.forget(glance.tick, here);
    for (let index = 0; index < glance.bombs.count; index++) {
      const bomb = glance.bombs.items[index];
      const blastAt = glance.tick + bomb.ticks;
      if (this.blockedUntil[bomb.cell] === blastAt) continue;
      this.blockedUntil[bomb.cell] = blastAt;
      this.chart.reckon();
      this.flames.addBomb(bomb, glance.tick, this.world.state.tick);
      isAlarming = true;
    }
    return isAlarming;
  }

  private forget(tick: number, here: number): void {
    for (const { eid, isAsleep, cell, seenAt } of this.monsters.values()) {
      if (seenAt === tick) continue;
      const isGone = isAsleep
        ? tick - seenAt > MEMORY_TICKS.asleep ||
          isWithin(this.chart, here, cell, 1) ||
          this.flames.overlaps(cell, tick, tick)
        : tick - seenAt > MEMORY_TICKS.awake || this.flames.overlaps(cell, tick, tick);
      if (isGone) this.monsters.delete(eid);
    }
  }

  survey(glance: Glance, here: number): void {
    if (this.hunters > 0) this.monsterAt.fill(NEVER);
    // A flame goes further through whatever has been dug since its bomb was first seen.
    for (let index = 0; index < glance.bombs.count; index++) {
      if (glance.bombs.items[index].ticks > 0)
        this.flames.addBomb(glance.bombs.items[index], glance.tick, this.world.state.tick);
    }
    this.wakes.fill(0);
    this.hunters = 0;
    for (const monster of this.monsters.values()) {
      const kind = this.world.monsters[monster.kind];
      monster.steps = NEVER;
      if (monster.isAsleep) {
        this.forEachWithin(monster.cell, kind.sleepingSight, (cell) => this.wakes.fill(1, cell, cell + 1));
        continue;
      }
      if (!kind.dimsLamp) this.addHunter(monster, kind, glance, here);
      if (monster.lungeCells > 0 && monster.seenAt === glance.tick && !kind.dimsLamp)
        this.addStrike(monster, kind);
    }
    if (this.hunters > 0) this.chart.findMouths();
  }

  private get slowness(): number {
    return this.slowUntil > this.world.state.tick + NOTICE_TICKS ? SLOW_DIVISOR : 1;
  }

  private addHunter(monster: KnownMonster, kind: MonsterKind, glance: Glance, here: number): void {
    const { flood, monsterAt, slowness } = this;
    const speed = speedOf(this.world, kind);
    const cellTicks = Math.max(QUICKEST_CELL_TICKS, Math.floor(CELL / speed)) * slowness;
    let setsOff =
      glance.tick + monster.pauseTicks * slowness + (monster.mood === Mood.wandering ? NOTICE_TICKS : 0);
    if (monster.lungeCells > 0) setsOff += kind.attack.restTicks >> 1;
    for (let index = 0; index < glance.bombs.count && kind.traits.includes(sniffsBombs); index++) {
      const { cell, cause, ticks } = glance.bombs.items[index];
      if (cause === Source.miner && isWithin(this.chart, cell, monster.goal, 1))
        setsOff = Math.max(setsOff, glance.tick + ticks);
    }
    this.hunters++;
    flood.clear().addSource(monster.goal).spread(this.chart.map, TERRAIN_OF[kind.gait], HORIZON);
    monster.steps = flood.steps[here];
    for (let index = 1; index < flood.reachedCount; index++) {
      const cell = flood.reached[index];
      monsterAt[cell] = Math.min(monsterAt[cell], setsOff + flood.steps[cell] * cellTicks);
    }
    // One that is dazed or startled can be walked through until it stirs.
    const stirs = monster.mood === Mood.dazed || monster.mood === Mood.startled ? setsOff : glance.tick;
    monsterAt[monster.goal] = Math.min(monsterAt[monster.goal], stirs);
    monsterAt[monster.cell] = Math.min(monsterAt[monster.cell], stirs);
  }

  private addStrike(monster: KnownMonster, kind: MonsterKind): void {
    const { chart, strikes, slowness } = this;
    const { shape, cells, speed } = kind.attack;
    const now = this.world.state.tick;
    const soonest = monster.seenAt + monster.pauseTicks * slowness;
    const latest = monster.seenAt + monster.pauseTicks * (this.slowUntil > now ? SLOW_DIVISOR : 1);
    if (shape === 'circle')
      this.forEachWithin(monster.goal, cells, (cell) => strikes.add(cell, soonest - 2, latest + 4, now));
    if (shape !== 'lane') return;
    const cellTicks = Math.ceil(CELL / speed) * slowness;
    const isDiagonal = monster.aimX !== 0 && monster.aimY !== 0;
    const slowestTicks = isDiagonal ? (cellTicks * 3) >> 1 : cellTicks;
    let cell = monster.goal;
    for (let step = 0; step <= monster.lungeCells; step++) {
      const from = soonest + (step - 1) * cellTicks;
      const until = latest + (step + 2) * slowestTicks;
      strikes.add(cell, from, until, now);
      const next = shifted(chart, cell, monster.aimX, monster.aimY);
      const isOpen = IS_OPEN[chart.cells.tile[next]] || !chart.isSeen[next] || kind.gait === 'drifts';
      if (next === NO_CELL || !isOpen) return;
      cell = next;
    }
  }

  private forEachWithin(centre: number, radius: number, visit: (cell: number) => void): void {
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const cell = shifted(this.chart, centre, dx, dy);
        if (cell !== NO_CELL && isWithin(this.chart, centre, cell, radius)) visit(cell);
      }
    }
  }
}
