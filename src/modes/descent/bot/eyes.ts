import { Pool } from '../../../core/pool.ts';
import { isWithin } from '../../../grid/grid.ts';
import { burningBombs } from '../../../systems/burn-fuses.ts';
import { cellOf } from '../../../systems/position.ts';
import { Sight } from '../../../systems/run-state.ts';
import { spreadingBlasts } from '../../../systems/spread-blasts.ts';
import { Mood } from '../sim/components.ts';
import { Source } from '../sim/mechanics/causes.ts';
import { isAsleep } from '../sim/mechanics/moods.ts';
import { isMonsterShown, passesForGem } from '../sim/mechanics/sight.ts';
import { allMiners, allMonsters } from '../sim/queries.ts';
import { Tile } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { Chart } from './chart.ts';

/** 300 ms, and up to a glance more: about what a person takes when there is a choice to make. */
export const REACTION_TICKS = 18;
const GLANCE_TICKS = 6;
/** A gem that has not glinted in this long, from this near, is a mimic. */
const UNMASK = { ticks: 60, radius: 5 };
const UNSEEN = -1;

export interface SeenMonster {
  eid: number;
  kind: number;
  mood: number;
  isAsleep: boolean;
  cell: number;
  /** The cell that it is stepping into. */
  goal: number;
  /** What is left of a wind-up, a daze or a start, which the eye can time. */
  pauseTicks: number;
  aimX: number;
  aimY: number;
  lungeCells: number;
}

export interface SeenBomb {
  cell: number;
  cause: number;
  range: number;
  pierces: number;
  /** Below 0 for one that has gone off. */
  ticks: number;
}

/** What was on the screen at one moment. */
export class Glance {
  readonly monsters = new Pool<SeenMonster>(() => ({
    eid: 0,
    kind: 0,
    mood: 0,
    isAsleep: false,
    cell: 0,
    goal: 0,
    pauseTicks: 0,
    aimX: 0,
    aimY: 0,
    lungeCells: 0,
  }));
  readonly bombs = new Pool<SeenBomb>(() => ({ cell: 0, cause: 0, range: 0, pierces: 0, ticks: 0 }));
  /** A cell, its tile and its number, for each that looked new. */
  readonly news: number[] = [];
  tick = 0;
  gemsLeft = 1;
  safeTicks = 0;
}

/** The bot's only window on the floor. It reads what a player is shown, and passes it on a reaction time later. */
export class Eyes {
  /** The newest glance that has sunk in. */
  known = new Glance();
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly chart: Chart;
  /** Oldest first. */
  private readonly sinking: Glance[] = [];
  /** Each cell's tile and number as last seen, or UNSEEN. */
  private readonly retina: Int16Array;
  private readonly watchedTicks: Uint16Array;
  private readonly fakes: number[] = [];
  private glancedAt = -GLANCE_TICKS;
  /** What the ground was last scanned with. While none of it changes, there is nothing new to see. */
  private scanned: readonly number[] = [];

  constructor(world: DescentWorld, miner: number, chart: Chart) {
    this.world = world;
    this.miner = miner;
    this.chart = chart;
    this.retina = new Int16Array(world.cells.tile.length).fill(UNSEEN);
    this.watchedTicks = new Uint16Array(world.entities.slots);
  }

  /** Returns whether a new glance has sunk in. */
  watch(): boolean {
    const { tick } = this.world.state;
    if (tick - this.glancedAt < GLANCE_TICKS) return false;
    this.glancedAt = tick;
    const isRipe = this.sinking.length > 0 && tick - this.sinking[0].tick >= REACTION_TICKS;
    const spare = isRipe ? this.known : new Glance();
    if (isRipe) {
      this.known = this.sinking.shift() as Glance;
      const { news } = this.known;
      for (let index = 0; index < news.length; index += 3)
        this.chart.learn(news[index], news[index + 1], news[index + 2]);
    }
    this.sinking.push(this.glance(spare));
    return isRipe;
  }

  private glance(glance: Glance): Glance {
    const { state, components } = this.world;
    glance.tick = state.tick;
    glance.gemsLeft = state.gemsLeft;
    glance.safeTicks = components.Health.safeTicks[this.miner];
    this.seeMonsters(glance);
    this.seeBombs(glance);
    this.seeGround(glance.news);
    return glance;
  }

  private seeMonsters({ monsters }: Glance): void {
    const { world, watchedTicks } = this;
    const { Monster, Strider, Strike } = world.components;
    const all = allMonsters(world);
    monsters.clear();
    this.fakes.length = 0;
    for (let index = 0; index < all.length; index++) {
      const eid = all[index];
      if (!isMonsterShown(world, eid)) continue;
      const cell = cellOf(world, eid);
      if (passesForGem(world, eid) && watchedTicks[eid] < UNMASK.ticks) {
        const isNear =
          world.cells.sight[cell] === Sight.visible &&
          isWithin(world, cell, cellOf(world, this.miner), UNMASK.radius);
        if (isNear) watchedTicks[eid] += GLANCE_TICKS;
        this.fakes.push(cell);
        continue;
      }
      const mood = Monster.mood[eid];
      const isStriking = mood === Mood.windingUp || mood === Mood.charging;
      const seen = monsters.add();
      seen.eid = eid;
      seen.kind = Monster.kind[eid];
      seen.mood = mood;
      seen.isAsleep = isAsleep(world, eid);
      seen.cell = cell;
      seen.goal = Strider.goal[eid];
      seen.pauseTicks =
        isStriking || mood === Mood.dazed || mood === Mood.startled ? Monster.pauseTicks[eid] : 0;
      seen.aimX = Strike.dx[eid];
      seen.aimY = Strike.dy[eid];
      seen.lungeCells = isStriking ? Strike.cellsLeft[eid] : 0;
    }
  }

  private seeBombs({ bombs }: Glance): void {
    const { world } = this;
    const { Fuse, Blast } = world.components;
    bombs.clear();
    const fuses = burningBombs(world);
    for (let index = 0; index < fuses.length; index++)
      this.seeBomb(bombs, fuses[index], Fuse, Fuse.ticks[fuses[index]]);
    const blasts = spreadingBlasts(world);
    for (let index = 0; index < blasts.length; index++)
      this.seeBomb(bombs, blasts[index], Blast, -Blast.ageTicks[blasts[index]]);
  }

  private seeBomb(
    bombs: Pool<SeenBomb>,
    eid: number,
    charge: Readonly<Record<'cause' | 'range' | 'pierces', Uint8Array>>,
    ticks: number,
  ): void {
    const { world } = this;
    const cell = cellOf(world, eid);
    // A fuse gives its own light, so it shows on any ground that he knows.
    if (world.cells.sight[cell] === Sight.unknown && charge.cause[eid] !== Source.miner) return;
    const seen = bombs.add();
    seen.cell = cell;
    seen.cause = charge.cause[eid];
    seen.range = charge.range[eid];
    seen.pierces = charge.pierces[eid];
    seen.ticks = ticks;
  }

  private seeGround(news: number[]): void {
    const { retina, scanned, fakes } = this;
    const { state } = this.world;
    const { tile, number, sight } = this.world.cells;
    news.length = 0;
    const { litCell, litRadius } = this.world.components.Lamp;
    const key = [state.mapVersion, fakes.length];
    for (const miner of allMiners(this.world)) key.push(litCell[miner], litRadius[miner]);
    if (key.every((value, index) => value === scanned[index])) return;
    this.scanned = key;
    const end = state.floorHeight * this.world.width;
    for (let cell = 0; cell < end; cell++) {
      if (sight[cell] === Sight.unknown || retina[cell] === tile[cell] * 16 + number[cell]) continue;
      if (fakes.includes(cell)) continue;
      retina[cell] = tile[cell] * 16 + number[cell];
      news.push(cell, tile[cell], number[cell]);
    }
    for (const cell of fakes) {
      if (retina[cell] !== Tile.gem * 16 + number[cell]) news.push(cell, Tile.gem, number[cell]);
      retina[cell] = Tile.gem * 16 + number[cell];
    }
  }
}
