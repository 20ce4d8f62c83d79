import { chance, type Random, randomBelow } from '../../../core/random.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DIRECTIONS, directionOf, EAST, NO_CELL, NORTH, SOUTH, WEST, xOf, yOf } from '../../../grid/grid.ts';
import { burningBombs } from '../../../systems/burn-fuses.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, SPECIAL } from '../../../systems/steering.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { allBombs } from '../sim/bombs.ts';
import { SLAB_ORDER, slabTick } from '../sim/systems/party/close-walls.ts';
import { Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { BaselineSearch } from './baseline-search.ts';
import { nextRemote, remoteAge } from './bomb-actions.ts';
import { NO_DIRECTION, nextCell, spareBombs, strideTicks } from './perception.ts';
import { hold, isCentred, isMidCell, walk } from './steering.ts';

const STOP = NO_DIRECTION;
const LAY = -2;
const OFF_A_BOMB = [EAST, WEST, NORTH, SOUTH];
const REMEMBERED_CELLS = 6;

/**
 * The bot that the others are measured against: the seven rules of Pommerman's SimpleAgent, with a step being a walk of one cell. Like the
 * original, it knows nothing of fuse times or chains, and chases rivals and pick-ups into lines of fire.
 */
export class Baseline {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly random: Random;
  private readonly search: BaselineSearch;
  private readonly wandered: number[] = [];
  private lastChase = NO_DIRECTION;
  private action = STOP;
  private from = NO_CELL;
  private stepEndTick = 0;

  constructor(world: ArenaWorld, me: number, random: Random) {
    this.world = world;
    this.me = me;
    this.random = random;
    this.search = new BaselineSearch(world, me, random);
  }

  decide(): number {
    const { world, me } = this;
    const here = cellOf(world, me);
    const { belt, isSlippery } = kindAt(world, here);
    const isCarried = belt !== undefined || isSlippery;
    const hasArrived = here !== this.from && (isCarried ? isMidCell(world, me) : isCentred(world, me));
    if (hasArrived || world.state.tick >= this.stepEndTick) this.beginStep(here);
    if (this.action === LAY) return hold(world, me) | BOMB;
    const isUnderWay = this.action !== STOP && (here === this.from || isCarried);
    const course = isUnderWay ? walk(world, me, this.action) : hold(world, me);
    return this.setsOffRemote(here) ? course | SPECIAL : course;
  }

  private beginStep(here: number): void {
    const { world } = this;
    this.search.run(here);
    this.from = here;
    this.action = this.choose(here);
    // Laying costs it no time. A walk gets time enough for a curse or a belt, unless it is into an obstacle.
    const isWalk = this.action >= 0 && this.search.isOpen(nextCell(here, this.action));
    this.stepEndTick = world.state.tick + (this.action === LAY ? 1 : strideTicks(world) * (isWalk ? 3 : 1));
  }

  /** The original has no remote bombs, so it gives one a plain fuse, and does not set it off on itself. */
  private setsOffRemote(here: number): boolean {
    const { world } = this;
    const bomb = nextRemote(world, this.me);
    return (
      bomb !== NO_ENTITY && remoteAge(world, bomb) >= world.rules.fuseTicks && !this.isInLine(bomb, here)
    );
  }

  private choose(here: number): number {
    const { world, search, random } = this;
    const threats = this.threatenedDirections(here);
    if (threats !== 0) return world.cells.hasBomb[here] ? this.stepOffBomb(here) : this.flee(here, threats);

    const inward = this.isUnderSlab(here)
      ? search.nearest(Infinity, (cell) => search.isOpen(cell) && !this.isUnderSlab(cell))
      : NO_CELL;
    if (inward !== NO_CELL) return search.firstDirection[inward];

    const rival = search.nearest(3, (cell) => search.holdsRival[cell] === 1);
    if (rival !== NO_CELL && search.steps[rival] <= 1 && this.canBomb(here)) return LAY;
    if (rival !== NO_CELL && rival !== here) {
      const chase = search.firstDirection[rival];
      if (chase !== this.lastChase || chance(random, 50)) {
        this.lastChase = chase;
        return chase;
      }
    }

    const pickup = search.nearest(2, (cell) => cell !== here && kindAt(world, cell).pickup !== undefined);
    if (pickup !== NO_CELL) return search.firstDirection[pickup];

    const crate = search.nearest(2, (cell) => world.cells.tile[cell] === Tile.crate);
    if (crate !== NO_CELL && search.steps[crate] === 1) return this.canBomb(here) ? LAY : STOP;
    if (crate !== NO_CELL && this.isClearOfBombs(nextCell(here, search.firstDirection[crate])))
      return search.firstDirection[crate];
    return this.wander(here);
  }

  /** A bit for each direction in which a bomb is near. All four for a bomb underfoot. */
  private threatenedDirections(here: number): number {
    const { world } = this;
    const { Fuse } = world.components;
    let threats = 0;
    for (const bomb of burningBombs(world)) {
      const cell = cellOf(world, bomb);
      if (this.search.steps[cell] > Fuse.range[bomb]) continue;
      const dx = xOf(world, cell) - xOf(world, here);
      const dy = yOf(world, cell) - yOf(world, here);
      if (cell === here) threats = 0b1111;
      else if (dx === 0 || dy === 0) threats |= 1 << directionOf(dx, dy);
    }
    return threats;
  }

  private flee(here: number, threats: number): number {
    const isThreatened = (direction: number): boolean => (threats & (1 << direction)) !== 0;
    const ways = DIRECTIONS.filter((way) => !isThreatened(way) && this.search.isOpen(nextCell(here, way)));
    return this.anyOf(ways.length > 0 ? ways : DIRECTIONS.filter(isThreatened));
  }

  private stepOffBomb(here: number): number {
    const { search } = this;
    for (const direction of OFF_A_BOMB) {
      const next = nextCell(here, direction);
      if (!search.isOpen(next)) continue;
      search.run(next);
      if (this.reachesShelter(next)) return direction;
    }
    return STOP;
  }

  private canBomb(here: number): boolean {
    return spareBombs(this.world, this.me) > 0 && this.reachesShelter(here);
  }

  /** Whether the last search, from `origin`, found an empty cell that a bomb there would miss. */
  private reachesShelter(origin: number): boolean {
    const { world, search } = this;
    const range = world.components.Loadout.range[this.me];
    const isShelter = (cell: number): boolean =>
      search.isOpen(cell) &&
      (search.steps[cell] > range ||
        (xOf(world, cell) !== xOf(world, origin) && yOf(world, cell) !== yOf(world, origin)));
    return search.nearest(Infinity, isShelter) !== NO_CELL;
  }

  /** The original has no closing walls. It would only stand under them, so it flees a slab as it does a bomb. */
  private isUnderSlab(cell: number): boolean {
    const { world } = this;
    const { rules, state } = world;
    if (rules.isClassic || state.phaseTicks < rules.roundTicks) return false;
    return slabTick(world, SLAB_ORDER.indexOf(cell)) - state.phaseTicks <= rules.fuseTicks;
  }

  /** Walls are ignored. */
  private isInLine(bomb: number, cell: number): boolean {
    const { world } = this;
    const dx = Math.abs(xOf(world, cell) - xOf(world, cellOf(world, bomb)));
    const dy = Math.abs(yOf(world, cell) - yOf(world, cellOf(world, bomb)));
    return (dx === 0 || dy === 0) && dx + dy <= world.components.Fuse.range[bomb];
  }

  private isClearOfBombs(cell: number): boolean {
    if (this.isUnderSlab(cell)) return false;
    return !allBombs(this.world).some((bomb) => this.isInLine(bomb, cell));
  }

  private wander(here: number): number {
    const { wandered } = this;
    const ways = DIRECTIONS.filter(
      (way) => this.search.isOpen(nextCell(here, way)) && this.isClearOfBombs(nextCell(here, way)),
    );
    const fresh = ways.filter((way) => !wandered.includes(nextCell(here, way)));
    wandered.push(here);
    if (wandered.length > REMEMBERED_CELLS) wandered.shift();
    return this.anyOf(fresh.length > 0 ? fresh : ways);
  }

  private anyOf(directions: readonly number[]): number {
    return directions.length > 0 ? directions[randomBelow(this.random, directions.length)] : STOP;
  }
}
