import { cellTest, isWithin, NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { Sight } from '../../../systems/run-state.ts';
import { GADGETS } from '../sim/gadgets.ts';
import { slotFor } from '../sim/loot.ts';
import { Item, TILES, Tile } from '../sim/tiles.ts';
import { type HeistWorld, Quest } from '../sim/world.ts';
import { type Danger, Threat } from './danger.ts';
import { bordersUnknown, exitCell, TRAVEL_COSTS } from './travel.ts';
import { USEFUL_GADGETS } from './tricks.ts';

/** A gadget, a chest or a brazier is worth a detour only from this near. */
const DETOUR_STEPS = 8;
/** A place that was last seen this long ago is worth another look, for a jailer who has not turned up. */
const STALE_TURNS = 60;
const JAIL_RADIUS = 9;
const SHUN_RADIUS = 3;
const SHUN_TURNS = 150;
const IS_WAY_IN = cellTest((tile) => tile === Tile.door || tile === Tile.openDoor || tile === Tile.hole);

/** The places where no guard sees the player, even from the next cell. */
export function isRefuge(world: HeistWorld, cell: number): boolean {
  return TILES.kinds[world.cells.knownTile[cell]].seenWithin === 0;
}

/** What the bot wants on this floor. */
export class Goals {
  /** The turns since it last saw a new cell, or got on with its quest. */
  dullTurns = 0;
  private headway = 0;
  private readonly world: HeistWorld;
  private readonly danger: Danger;
  /** The turn at which each cell was last in view. */
  private readonly seenTurns: Int32Array;
  /** The turn until which each cell is passed over, as too well guarded. */
  private readonly shunnedUntil: Int32Array;
  /** A brazier that has been lit again is not worth putting out twice. */
  private readonly wasCold: Uint8Array;
  /** A prize stays chosen, though the way to it may lead off at first. */
  private readonly chosen = new Set<number>();
  /** The known cells that can be crossed, and those that hold something. */
  private readonly open: number[] = [];
  private readonly things: number[] = [];

  constructor(world: HeistWorld, danger: Danger) {
    this.world = world;
    this.danger = danger;
    this.seenTurns = new Int32Array(world.width * world.height);
    this.wasCold = new Uint8Array(world.width * world.height);
    this.shunnedUntil = new Int32Array(world.width * world.height);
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
      if (item[cell] !== Item.none || tile === Tile.chest || tile === Tile.brazier) things.push(cell);
    }
    const headway = open.length + this.world.state.quest;
    this.dullTurns = headway > this.headway ? 0 : this.dullTurns + 1;
    this.headway = headway;
  }

  shunAround(centre: number): void {
    for (const cell of [...this.open, ...this.things])
      if (isWithin(this.world, cell, centre, SHUN_RADIUS))
        this.shunnedUntil[cell] = this.world.state.turns + SHUN_TURNS;
  }

  /** Chooses to put out the lights that let a guard see the player's way. */
  resentLights(): void {
    const { world, danger } = this;
    const glare = this.open.filter((cell) => danger.lit[cell] && danger.threat[cell] >= Threat.soon);
    for (const thing of this.things) {
      if (
        world.cells.knownTile[thing] !== Tile.brazier ||
        rookDistance(world, thing, world.state.playerCell) > DETOUR_STEPS
      )
        continue;
      if (glare.some((cell) => isWithin(world, thing, cell, 3))) this.chosen.add(thing);
    }
  }

  /** Sets of cells to make for, best first. */
  *inOrder(): Generator<number[]> {
    const { world, open } = this;
    const { knownTile } = world.cells;
    const { turns, quest } = world.state;
    const cage = quest === Quest.findKey ? knownTile.indexOf(Tile.cage) : NO_CELL;
    const isWelcome = (cell: number): boolean => this.shunnedUntil[cell] <= turns;
    const isByCage = (cell: number): boolean => cage !== NO_CELL && isWithin(world, cell, cage, JAIL_RADIUS);
    yield this.things.filter((cell) => this.isPrize(cell) && isWelcome(cell));
    yield [this.questCell()].filter((cell) => cell !== NO_CELL);
    const edges = open.filter((cell) => bordersUnknown(world, cell));
    const welcome = edges.filter(isWelcome);
    yield welcome.filter(isByCage);
    // Stairs are indoors.
    yield welcome.filter((cell) => IS_WAY_IN[knownTile[cell]]);
    const stale = (): number[] => open.filter((cell) => turns - this.seenTurns[cell] > STALE_TURNS);
    if (cage !== NO_CELL) yield stale().filter((cell) => isByCage(cell) && isWelcome(cell));
    yield welcome;
    yield edges;
    yield stale();
  }

  private questCell(): number {
    const { world } = this;
    if (world.state.quest === Quest.hasKey) return world.cells.knownTile.indexOf(Tile.cage);
    if (world.state.quest === Quest.freed) return exitCell(world);
    const key = this.things.find((cell) => world.cells.item[cell] === Item.key) ?? this.danger.keyCell;
    return key === NO_CELL ? exitCell(world) : key;
  }

  private isPrize(cell: number): boolean {
    const { world } = this;
    const item = world.cells.item[cell];
    if (item === Item.food) return world.state.hearts < world.rules.hearts;
    if (world.cells.knownTile[cell] === Tile.brazier) return this.chosen.has(cell) && !this.wasCold[cell];
    const row = item - Item.gadget;
    const isGadget =
      row >= 0 && USEFUL_GADGETS.includes(GADGETS[row].name) && slotFor(world, row) !== undefined;
    if (!isGadget && world.cells.knownTile[cell] !== Tile.chest) return false;
    if (rookDistance(world, cell, world.state.playerCell) <= DETOUR_STEPS) this.chosen.add(cell);
    return this.chosen.has(cell);
  }
}
