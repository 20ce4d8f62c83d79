import { kingDistance } from '../../../grid/grid.ts';
import type { KnownMap } from './known-map.ts';
import type { Perception } from './perception.ts';

/** Work within this many cells of a friend is the friend's, which keeps two miners out of one seam. */
const CLAIM_CELLS = 5;
/** Within this many cells of a friend, a pack that follows the bot may turn on the friend. */
const PACK_CELLS = 8;

/** What a partner bears in mind about the other miners, as it last saw them. A lone bot has none. */
export class Friends {
  private readonly knownMap: KnownMap;
  private readonly perception: Perception;

  constructor(knownMap: KnownMap, perception: Perception) {
    this.knownMap = knownMap;
    this.perception = perception;
  }

  /** Whether a friend is near this cell, and nearer than the bot is at `here`. */
  hasClaimOn(cell: number, here: number): boolean {
    const { friendCells } = this.perception.known;
    for (let index = 0; index < friendCells.length; index++) {
      const steps = kingDistance(this.knownMap, friendCells[index], cell);
      if (steps <= CLAIM_CELLS && steps < kingDistance(this.knownMap, here, cell)) return true;
    }
    return false;
  }

  /** How many cells too near to its friends a hunted bot would be in this cell. */
  crowdingAt(cell: number): number {
    const { friendCells } = this.perception.known;
    let crowding = 0;
    for (let index = 0; index < friendCells.length; index++)
      crowding += Math.max(0, PACK_CELLS - kingDistance(this.knownMap, friendCells[index], cell));
    return crowding;
  }

  isMarked(cell: number): boolean {
    return this.perception.known.markedCells.includes(cell);
  }
}
