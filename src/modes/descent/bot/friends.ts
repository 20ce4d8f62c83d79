import { kingDistance } from '../../../grid/grid.ts';
import type { KnownMap } from './known-map.ts';
import type { Perception } from './perception.ts';

/** Work within this many cells of a friend is the friend's, which keeps two miners out of one seam. */
const CLAIM_CELLS = 5;
/**
 * Two bots side by side would make the same choices and never part. So within `cells` of an earlier seat, a bot
 * avoids all work within `claimCells` of that friend.
 */
const SIDE_BY_SIDE = { cells: 4, claimCells: 10 };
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

  /** Whether the work in this cell is a friend's, with the bot at `here`. */
  hasClaimOn(cell: number, here: number): boolean {
    const { knownMap } = this;
    const { friendCells, earlierFriends } = this.perception.known;
    for (let index = 0; index < friendCells.length; index++) {
      const steps = kingDistance(knownMap, friendCells[index], cell);
      if (steps <= CLAIM_CELLS && steps < kingDistance(knownMap, here, cell)) return true;
      const givesWay =
        index < earlierFriends && kingDistance(knownMap, friendCells[index], here) <= SIDE_BY_SIDE.cells;
      if (givesWay && steps <= SIDE_BY_SIDE.claimCells) return true;
    }
    return false;
  }

  /** How many cells too near to its friends a hunted bot would be in this cell. Earlier seats count twice. */
  crowdingAt(cell: number): number {
    const { friendCells, earlierFriends } = this.perception.known;
    let crowding = 0;
    for (let index = 0; index < friendCells.length; index++)
      crowding +=
        (index < earlierFriends ? 2 : 1) *
        Math.max(0, PACK_CELLS - kingDistance(this.knownMap, friendCells[index], cell));
    return crowding;
  }

  isMarked(cell: number): boolean {
    return this.perception.known.markedCells.includes(cell);
  }
}
