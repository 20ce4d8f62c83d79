import { NO_ENTITY } from '../../../ecs/entities.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { GOLD_HEADING } from '../../../scene/text/text.ts';
import type { ProfileFlags } from '../../../scene/view.ts';
import { Progress, Sight } from '../../../systems/run-state.ts';
import { t } from '../../../text/messages.ts';
import { Phase } from '../sim/components.ts';
import type { DescentEvent } from '../sim/events.ts';
import { guardianKind, guardianOf } from '../sim/guardians/guardian.ts';
import { signsOf } from '../sim/mechanics/hatch-signs.ts';
import { OFFERS } from '../sim/mechanics/offers.ts';
import { POWERS, powerOf } from '../sim/mechanics/powers.ts';
import { pairsCompletedBy, pairsOf, relicsOf } from '../sim/mechanics/relic-effects.ts';
import { NO_OFFER, offerAt } from '../sim/mechanics/shop.ts';
import { isMonsterShown, passesForGem } from '../sim/mechanics/sight.ts';
import { floorCountOf } from '../sim/rule-types.ts';
import { FEATS } from '../sim/tables/feats.ts';
import type { DescentWorld } from '../sim/world.ts';
import { Introductions } from './introductions.ts';
import { flagOf, rewardName } from './journal.ts';
import { highestRankOf, routeFlagOf } from './route-journal.ts';
import { rankTitle } from './route-words.ts';
import { SOUNDS } from './sounds.ts';
import type { DescentViewContext } from './view-context.ts';
import { describe, entryOf, titleOf } from './words.ts';

const SCAN_TICKS = 20;
/** The events after which feats are checked. */
const FEAT_EVENTS: readonly DescentEvent[] = [
  'floorCleared',
  'defused',
  'chainEnded',
  'monsterKilled',
  'guardianBeaten',
  'won',
  'lost',
];
const RELIC_EVENTS: readonly DescentEvent[] = ['floorCleared', 'shopRerolled', 'relicBought', 'relicFound'];
const MINE_EVENTS: readonly DescentEvent[] = ['defused', 'mineDug', 'mineBlew'];

/** Records in the profile what the player has seen and the feats that he has done, for the journal. */
export class JournalTracker {
  private readonly context: DescentViewContext;
  private readonly profile: ProfileFlags;
  private readonly introductions: Introductions;
  private readonly seenTiles = new Uint8Array(256);

  constructor(context: DescentViewContext, profile: ProfileFlags) {
    this.context = context;
    this.profile = profile;
    this.introductions = new Introductions(context, profile);
    for (const miner of context.followed)
      profile.set(flagOf.power(POWERS.indexOf(powerOf(context.world, miner))), true);
    this.noteRelics();
  }

  /** The names of the rewards that this run has unlocked. */
  get unlocked(): string[] {
    const gained = FEATS.filter((feat) => this.profile.gained?.includes(flagOf.feat(feat)));
    const { tables, rules } = this.context.world;
    const rank = highestRankOf((flag) => this.profile.has(flag), tables);
    const hasNewRank = rank > rules.rank && this.profile.gained?.includes(routeFlagOf.won(rules.rank));
    return [
      ...gained.flatMap((feat) => rewardName(tables, feat) || []),
      ...(hasNewRank ? [rankTitle(tables, rank)] : []),
    ];
  }

  /** Call once a tick. */
  update(): void {
    const { world } = this.context;
    if (world.state.tick % SCAN_TICKS !== 0) return;
    // Online, an event is shown before it is confirmed, and does not come again.
    if (this.context.roster?.confirmed) this.awardFeats();
    const { tile, sight } = world.cells;
    for (let cell = 0; cell < tile.length; cell++) {
      if (sight[cell] !== Sight.visible || this.seenTiles[tile[cell]]) continue;
      this.seenTiles[tile[cell]] = 1;
      const entry = entryOf(world.tiles, tile[cell]);
      if (!entry.crumblesInto) this.profile.set(flagOf.met(entry), true);
    }
    this.noteSigns();
    this.introductions.update();
    const guardian = guardianOf(world);
    if (guardian !== NO_ENTITY) this.profile.set(flagOf.met(guardianKind(world, guardian)), true);
    const { Monster } = world.components;
    for (const eid of world.entities.inIdOrder(Monster)) {
      if (isMonsterShown(world, eid) && !passesForGem(world, eid))
        this.profile.set(flagOf.met(world.monsters[Monster.kind[eid]]), true);
    }
  }

  handleEvent(event: GameEvent): void {
    const kind = event.kind as DescentEvent;
    if (MINE_EVENTS.includes(kind)) this.profile.set(flagOf.mine, true);
    if (FEAT_EVENTS.includes(kind)) this.awardFeats();
    if (RELIC_EVENTS.includes(kind)) this.noteRelics();
  }

  /** Those that he owns or is offered, and the pairs that they make or would. */
  private noteRelics(): void {
    const { world, followed } = this.context;
    const slots = world.state.phase === Phase.shop ? OFFERS : 0;
    const offers = Array.from({ length: slots }, (_, slot) => offerAt(world, slot)).filter(
      (row) => row !== NO_OFFER,
    );
    for (const miner of followed) {
      const relics = [...relicsOf(world, miner), ...offers.map((row) => world.tables.relics[row])];
      const pairs = [
        ...pairsOf(world, miner),
        ...offers.flatMap((row) => pairsCompletedBy(world, miner, row)),
      ];
      for (const flag of [...relics.map(flagOf.met), ...pairs.map(flagOf.pair)]) this.profile.set(flag, true);
    }
  }

  /** This floor's mood and reward, and those of the signs that are in sight. */
  private noteSigns(): void {
    const { state, tables, cells } = this.context.world;
    const inSight = signsOf(this.context.world).filter(({ cell }) => cells.sight[cell] === Sight.visible);
    for (const { mood, reward, isRisky } of [state, ...inSight]) {
      if (mood) this.profile.set(routeFlagOf.met('mood', tables.moods[mood - 1]), true);
      if (reward) this.profile.set(routeFlagOf.met('reward', tables.rewards[reward - 1]), true);
      if (isRisky) this.profile.set(routeFlagOf.riskyHatch, true);
    }
  }

  /** Awards feats at once, so that quitting loses none. Only a whole run from the first floor, with its moods as dealt, earns them. */
  private awardFeats(): void {
    const { world, scene, captions, roster } = this.context;
    if (world.rules.firstDepth > 1 || (!world.campaign && world.state.lastDepth < floorCountOf(world.rules)))
      return;
    if (world.rules.mood > 0) return;
    // A feat is for good, so a prediction must not earn one.
    const confirmed = (roster?.confirmed?.world ?? world) as DescentWorld;
    if (confirmed.state.progress === Progress.won) this.profile.set(routeFlagOf.won(world.rules.rank), true);
    for (const feat of FEATS) {
      if (this.profile.has(flagOf.feat(feat)) || !feat.isDone(confirmed)) continue;
      this.profile.set(flagOf.feat(feat), true);
      captions.announce(
        () => titleOf('feat', feat),
        GOLD_HEADING,
        () => {
          const reward = rewardName(world.tables, feat);
          return reward ? t('descent-reward.announced', { reward }) : describe('feat', feat).lore;
        },
      );
      scene.play(SOUNDS.unlock);
    }
  }
}
