import { isWithin, NO_CELL, rookDistance, xOf, yOf } from '../../../grid/grid.ts';
import { Sight } from '../../../systems/run-state.ts';
import { Quest } from '../sim/components.ts';
import { isMinerCaged } from '../sim/quest.ts';
import { Item, TILES, Tile } from '../sim/tiles.ts';
import { type HeistWorld, heartsOf, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import { isFixtureWorthFetching } from './fixture-use.ts';
import { isWorthFetching } from './gadget-use.ts';
import type { Sighting } from './guard-memory.ts';
import { bordersUnknown, exitCell, TRAVEL_COSTS } from './travel.ts';

/** A gadget or a chest is worth a detour only from this near, and a brazier from nearer. */
const DETOUR_STEPS = 8;
const DOUSE_STEPS = 4;
/** While the jailer has not been found, a cell last seen this long ago is worth another visit. */
const STALE_TURNS = 60;
const JAIL_RADIUS = 9;
const AVOID_RADIUS = 3;
const AVOID_TURNS = 150;
const AVOID_COST = 60;
const WATCHED_OFTEN = 0.15;
/** What makes a place worth exploring: each step from the start or towards a landmark, each unknown cell near it, and being part of a room. */
const Worth = { farStep: 2, nearStep: 8, unknownCell: 1.2, room: 40 } as const;
const UNKNOWN_RADIUS = 5;
/** A chest creaks, so it is left while a guard is known to be this near. */
const CHEST_CLEARANCE = 7;
const ROOM_TILES: readonly number[] = [Tile.door, Tile.openDoor, Tile.hole, Tile.flagstones];

/** The places where no guard sees the player, even from the next cell. */
export function isHidingPlace(world: HeistWorld, cell: number): boolean {
  return TILES.kinds[world.cells.knownTile[cell]].seenWithin === 0;
}

/** What the bot wants on this floor. */
export class Goals {
  private progress = 0;
  private progressTurn: number;
  /** What the quest needs next, if its place is known. The way there may not be. */
  private landmark = NO_CELL;
  private readonly start: number;
  private readonly wantsGadgets: boolean;
  private readonly world: HeistWorld;
  private readonly danger: DangerMap;
  /** The turn at which each cell was last in view. */
  private readonly seenTurns: Int32Array;
  /** The turn until which each cell counts against itself as a goal, for being too well guarded. */
  private readonly avoidedUntil: Int32Array;
  private readonly timesAvoided: Int32Array;
  /** A brazier that has been lit again is not worth putting out twice. */
  private readonly wasCold: Uint8Array;
  /** A prize stays chosen even if the path to it first leads out of detour range. */
  private readonly chosen = new Set<number>();
  /** A prize that proved too well guarded is not tried again. */
  private readonly abandoned = new Set<number>();
  /** The known cells that can be crossed, and those that hold something. */
  private readonly open: number[] = [];
  private readonly things: number[] = [];

  constructor(world: HeistWorld, danger: DangerMap, wantsGadgets: boolean) {
    this.wantsGadgets = wantsGadgets;
    this.start = playerCellOf(world);
    this.progressTurn = world.state.turns;
    this.world = world;
    this.danger = danger;
    this.seenTurns = new Int32Array(world.width * world.height);
    this.wasCold = new Uint8Array(world.width * world.height);
    this.timesAvoided = new Int32Array(world.width * world.height);
    this.avoidedUntil = new Int32Array(world.width * world.height);
  }

  /** Since it last saw a new cell or advanced the quest. */
  get turnsWithoutProgress(): number {
    return this.world.state.turns - this.progressTurn;
  }

  observe(): void {
    const { sight, knownTile, item } = this.world.cells;
    const { turns } = this.world.state;
    const { open, things, seenTurns } = this;
    open.length = things.length = 0;
    for (let cell = 0; cell < sight.length; cell++) {
      if (sight[cell] === Sight.unknown) continue;
      const tile = knownTile[cell];
      if (sight[cell] === Sight.visible) seenTurns[cell] = turns;
      if (tile === Tile.coldBrazier) this.wasCold[cell] = 1;
      if (TRAVEL_COSTS[tile] > 0) open.push(cell);
      if (item[cell] !== Item.none || tile === Tile.chest || tile === Tile.brazier || tile === Tile.pedestal)
        things.push(cell);
    }
    this.landmark = this.questCell();
    const progress = open.length + this.world.state.quest;
    if (progress > this.progress) this.progressTurn = turns;
    this.progress = Math.max(progress, this.progress);
  }

  private isAvoided(cell: number): boolean {
    return this.avoidedUntil[cell] > this.world.state.turns;
  }

  avoidAround(centre: number): void {
    if (this.chosen.has(centre)) this.abandoned.add(centre);
    for (const cell of [...this.open, ...this.things])
      if (isWithin(this.world, cell, centre, AVOID_RADIUS)) {
        this.avoidedUntil[cell] = this.world.state.turns + AVOID_TURNS;
        this.timesAvoided[cell]++;
      }
  }

  /** Chooses to put out the lights that let a guard see the player's way. */
  chooseLightsToDouse(): void {
    const { world, danger } = this;
    const exposed = this.open.filter((cell) => danger.lit[cell] && danger.wariness[cell] > WATCHED_OFTEN);
    for (const thing of this.things) {
      if (
        world.cells.knownTile[thing] !== Tile.brazier ||
        rookDistance(world, thing, playerCellOf(world)) > DOUSE_STEPS
      )
        continue;
      if (exposed.some((cell) => isWithin(world, thing, cell, 3))) this.chosen.add(thing);
    }
  }

  /** Sets of goal cells, best first. */
  *inOrder(): Generator<number[]> {
    const { world, open } = this;
    const { knownTile } = world.cells;
    const { turns, quest } = world.state;
    const cage = quest === Quest.findKey ? knownTile.indexOf(Tile.cage) : NO_CELL;
    const isAllowed = (cell: number): boolean => !this.isAvoided(cell);
    const isByCage = (cell: number): boolean => cage !== NO_CELL && isWithin(world, cell, cage, JAIL_RADIUS);
    yield this.things.filter((cell) => this.isPrize(cell) && isAllowed(cell));
    yield [this.landmark].filter((cell) => cell !== NO_CELL);
    const frontier = open.filter((cell) => bordersUnknown(world, cell));
    yield frontier.filter((cell) => isByCage(cell) && isAllowed(cell));
    const stale = (): number[] => open.filter((cell) => turns - this.seenTurns[cell] > STALE_TURNS);
    if (cage !== NO_CELL) yield stale().filter((cell) => isByCage(cell) && isAllowed(cell));
    yield frontier;
    yield stale();
  }

  /** The lower, the better a goal. Stairs are usually in a room, and always far from the start. */
  handicapOf(cell: number): number {
    const { world } = this;
    let worth =
      this.landmark === NO_CELL
        ? Worth.farStep * rookDistance(world, this.start, cell)
        : -Worth.nearStep * rookDistance(world, this.landmark, cell);
    if (ROOM_TILES.includes(world.cells.knownTile[cell])) worth += Worth.room;
    if (this.isAvoided(cell)) worth -= AVOID_COST * this.timesAvoided[cell];
    const [x, y] = [xOf(world, cell), yOf(world, cell)];
    const right = Math.min(world.state.floorWidth - 2, x + UNKNOWN_RADIUS);
    const bottom = Math.min(world.state.floorHeight - 2, y + UNKNOWN_RADIUS);
    for (let row = Math.max(1, y - UNKNOWN_RADIUS); row <= bottom; row++)
      for (let column = Math.max(1, x - UNKNOWN_RADIUS); column <= right; column++)
        if (world.cells.sight[row * world.width + column] === Sight.unknown) worth += Worth.unknownCell;
    return -worth;
  }

  private questCell(): number {
    const { world } = this;
    // The goal on the HUD says whether this floor has a cage.
    if (!isMinerCaged(world)) return exitCell(world);
    if (world.state.quest === Quest.hasKey) return world.cells.knownTile.indexOf(Tile.cage);
    const key = this.things.find((cell) => world.cells.item[cell] === Item.key) ?? this.danger.keyCell;
    return key === NO_CELL ? exitCell(world) : key;
  }

  private isPrize(cell: number): boolean {
    const { world } = this;
    const item = world.cells.item[cell];
    if (this.abandoned.has(cell)) return false;
    if (item === Item.food) return heartsOf(world) < world.rules.hearts;
    if (world.cells.knownTile[cell] === Tile.brazier) return this.chosen.has(cell) && !this.wasCold[cell];
    if (!this.wantsGadgets) return false;
    const isNear = (sighting: Sighting): boolean =>
      rookDistance(world, sighting.cell, cell) <= CHEST_CLEARANCE;
    if (world.cells.knownTile[cell] === Tile.chest && this.danger.memory.sightings.some(isNear)) return false;
    const isWanted = isWorthFetching(world, cell) || isFixtureWorthFetching(world, cell);
    if (!isWanted && world.cells.knownTile[cell] !== Tile.chest) return false;
    if (rookDistance(world, cell, playerCellOf(world)) <= DETOUR_STEPS) this.chosen.add(cell);
    return this.chosen.has(cell);
  }
}
