import type { EventSink } from '../../../engine/events.ts';

/** An event's entity is the miner that it happened to, unless it says otherwise, and its detail is 0 unless it says otherwise. */
export type DescentEvent =
  | GroundEvent
  | VaultEvent
  | RollerEvent
  | BlastEvent
  | MinerEvent
  | MonsterEvent
  | GuardianEvent
  | RunEvent
  | PartyEvent
  | MoodEvent;

export type DescentEvents = EventSink<DescentEvent>;

type GroundEvent =
  /** A dig begins, or ends, at the cell. Detail: the tile that was there. */
  | 'swung'
  | 'dug'
  /** He has walked into bedrock. */
  | 'bumped'
  /** He has begun to push at dirt from a number, and must push again to dig it. */
  | 'heldBack'
  /** Detail: the gem's tile. With a magnet, the cell need not be his. */
  | 'collected'
  /** Detail: the multiplier now. */
  | 'defused'
  /** That defusal has added to his bombs, which it does unless he is full; or a chain has. Detail: how many he has. */
  | 'bombGained'
  /** He is not on a number, or does not face dirt. Nothing happens. */
  | 'defuseRefused'
  /** He has tried to defuse plain dirt at the cell, which is now rock. `minerHurt` or `hatDented` follows. */
  | 'roofFell'
  /** His pick has struck a mine at the cell. `minerHurt` or `hatDented` follows, and `mineBlew` in the next tick. */
  | 'mineDug'
  /** Detail: how many he holds now. */
  | 'torchTaken'
  | 'torchLit'
  /** He has stepped on a smudged number, which can be read again. */
  | 'numberWiped'
  /** In a reliquary. Detail: the row of `tables.relics`. */
  | 'relicFound'
  /** The relic that he has just gained makes a pair. Detail: the row of `tables.pairs`. */
  | 'pairMade'
  /** A relic has added to the purse, or a hurt has spilt some of it. Cell: where. Detail: how many gems. */
  | 'gemsEarned'
  | 'gemsSpilt'
  /** Entity: the miner or a monster. Cell: the ring that it came out of. Detail: the cell of the one it entered. */
  | 'teleported'
  /** No entity. Detail: the reach. `spreadNoise` gives each cell's distance. */
  | 'noise';

type VaultEvent =
  /** Detail: the tile that held the money. */
  | 'moneyTaken'
  /** No entity. A flame inside a sealed vault has shattered the treasure at the cell. Detail: its tile. */
  | 'vaultShaken';

/** Entity: the Roller, and detail: its tile, unless it says otherwise. */
type RollerEvent =
  | 'rollBegan'
  | 'rollEnded'
  /** It had to stop where there was no room for it. */
  | 'rollerBroke'
  /** Detail: the tile that it has filled. */
  | 'rollerSank'
  /** Entity: the monster. Detail: its kind. `monsterKilled` follows. */
  | 'monsterCrushed';

type BlastEvent =
  /** Entity: the bomb. Detail: its Source. */
  | 'bombLaid'
  | 'bombRefused'
  /** Entity: the bomb. Detail: the direction. */
  | 'bombKicked'
  /** He has pressed the plunger. */
  | 'plunged'
  /** Entity: a mine that a flame or a monster has uncovered, and that is now a Fuse about to blow. */
  | 'minePrimed'
  /** Entity: the Blast, a cross for a bomb and 3×3 for a mine. Detail: the length of the chain so far, from 1. */
  | 'detonated'
  | 'mineBlew'
  /** A chain of two or more is over. Entity and cell: the first standing miner's. Detail: its length. */
  | 'chainEnded'
  /** No entity. A flame has broken a wall or cracked a gem. Detail: the tile that was there. */
  | 'scorched';

type MinerEvent =
  /** Detail: the Cause. After a pit or lava the cell is the one he fell into, and he is already back on firm ground. */
  | 'minerHurt'
  /** He has lost his last heart, and others play on. Detail: the Cause. */
  | 'minerDown'
  /** The hard hat has taken a hit for him. Detail: the Cause. */
  | 'hatDented'
  /** Detail: his hearts now. */
  | 'healed'
  /** Entity: the monster that did it. */
  | 'lampDimmed'
  | 'lampRestored'
  /** Cell: the block's, the decoy's or, for slow, his own. Detail: the row of POWERS. */
  | 'powerUsed'
  /** It is still recharging, or there is no room for a block. */
  | 'powerRefused'
  | 'powerReady'
  /** The slow has worn off, the block has crumbled or the decoy has stopped. Cell and detail: as for `powerUsed`. */
  | 'powerEnded';

/** Entity: the monster. Detail: its kind. */
type MonsterEvent =
  /** It has woken, or stopped wandering, for the miner or a noise. A mimic drops its disguise. */
  | 'monsterAlerted'
  /** It has lost the miner, and begins to search. */
  | 'monsterLostTrack'
  | 'monsterGaveUp'
  /** The warning. `forEachStrikeCell` gives the cells at risk. */
  | 'monsterWoundUp'
  /** The wind-up is over: it lunges, slams or drops its bomb. */
  | 'monsterStruck'
  /** A lunge has ended against something. */
  | 'monsterCrashed'
  /** Cell: the dirt that it has tunnelled out. */
  | 'monsterDug'
  /** Cell: the torch. */
  | 'torchSnuffed'
  /** Cell: the middle of the patch that it has turned. The mine is somewhere in that. */
  | 'mineBuried'
  | 'numbersSmudged'
  /** Cell: where the gem or the bomb lay. */
  | 'gemEaten'
  | 'bombSwallowed'
  /** It gives its gem up: whole to a miner who has caught it, or cracked in the end. */
  | 'thiefCaught'
  | 'gemDigested'
  /** Cell: where the bomb lands, or where the jet ends. */
  | 'bombSpat'
  | 'jetSpat'
  /** A `noise` follows. */
  | 'noiseEchoed'
  /** Its shield has stopped a blast. */
  | 'blastBlocked'
  /** Entity and cell: one of the halves. Detail: the kind that has split. */
  | 'monsterSplit'
  | 'monsterStunned'
  /** A blast that was no part of a chain has done nothing to it. */
  | 'monsterShrugged'
  | 'monsterHurt'
  | 'monsterKilled'
  /** The miners have lingered, and a wisp is about to come. Entity and cell: the first standing miner's. */
  | 'hauntWarned'
  /** The wisp has come. */
  | 'monsterAppeared';

/** Entity: the guardian. Detail: its kind. */
type GuardianEvent =
  /** Entity: a miner. The hatch has led to a lair, and all is new, as after `floorBegan`. */
  | 'lairEntered'
  | 'guardianWoke'
  /** It has marked cells. The warning ends with `guardianStruck`, and `cellStruck` comes for each as it is hit. */
  | 'guardianWoundUp'
  | 'guardianStruck'
  | 'cellStruck'
  /** Cell: what its charge has ended against. Detail: 1 if that was a mine. */
  | 'guardianCrashed'
  /** No entity. A cell of a mound has been heaped up again, or a reward left. */
  | 'dirtFell'
  | 'rewardFell'
  | 'roundBegan'
  /** The round has ended, and has cost it no heart. */
  | 'roundMissed'
  | 'guardianHurt'
  | 'guardianEnraged'
  /** It has lost its last heart. `guardianBeaten` follows when it is gone. */
  | 'guardianFell'
  | 'guardianBeaten';

type PartyEvent =
  /** By a friend's blast. Detail: that friend. */
  | 'minerStunned'
  /** A lantern has rung its bell. A `noise` follows. */
  | 'bellRang'
  /** By a lantern. Detail: 1, or 0 if it has taken its mark back. */
  | 'cellMarked'
  /** A friend has defused a mine. Detail: how many more it takes. */
  | 'lanternBrightened'
  /** Detail: the friend whose defusal has brought him back. */
  | 'minerRevived'
  /** He is the first into the hatch. Detail: the seconds until all go down. */
  | 'hatchCountBegan'
  /** In the shop. Detail: the item. */
  | 'cursorMoved'
  /** He has finished shopping. */
  | 'minerReady';

type MoodEvent =
  /** No entity. A tremor has marked the mine at the cell, which blows unless it is defused in time. */
  | 'tremorBegan'
  /** He has cleared a floor with monsters still asleep. Detail: the gems that this has paid. */
  | 'sleepersPaid';

type RunEvent =
  /** No entity. */
  | 'hatchOpened'
  /** He has gone down a hatch that is not the last, and the shop is open. Detail: the score for his speed. */
  | 'floorCleared'
  /** Detail: the row of `tables.relics`. A heart bought is `healed`. */
  | 'relicBought'
  /** He has paid for other offers. Detail: how often this shop has been rerolled. */
  | 'shopRerolled'
  /** Too dear, already sold, or his hearts are full. */
  | 'purchaseRefused'
  /** All have left the shop. Every cell, and every entity but the miners, is new. Detail: the depth. */
  | 'floorBegan'
  /** All have read the story that came before the floor. */
  | 'storyEnded'
  /** A campaign's last floor is cleared. `won` follows when all have read its ending. */
  | 'endingBegan'
  | 'won'
  /** The last miner is down. Detail: the Cause. */
  | 'lost';
