import type { Sound } from '../../../audio/sound.ts';
import { clamp } from '../../../core/numbers.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { defineAnimation } from '../../../scene/animation-ref.ts';
import { BOMB_SOUNDS } from '../../../scene/effects/bomb-sounds.ts';
import { PARTICLES } from '../../../scene/effects/common-effects.ts';
import type { ParticleStyle } from '../../../scene/effects/particles.ts';
import { Colour } from '../../../scene/palette.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { type ArgsOf, type MessageKey, type PlainKey, t } from '../../../text/messages.ts';
import type { EffectKind } from '../sim/content/gadget-row.ts';
import { type HeistEvent, Refusal } from '../sim/events.ts';
import { kindOfGuard } from '../sim/guards/kinds.ts';
import { statusTurns } from '../sim/player/statuses.ts';
import { Tile } from '../sim/tiles.ts';
import { hoardFloorOf, isEscape, playerCellOf } from '../sim/world.ts';
import { ICONS } from './animations.ts';
import { reactToEffect } from './effect-reactions.ts';
import { endsAlone } from './ending.ts';
import { reactToFloor } from './floor-reactions.ts';
import { Tone } from './hud/message-log.ts';
import { type GuardSound, lookOfGadget, lookOfGuard } from './looks.ts';
import { SOUNDS } from './sounds.ts';
import type { HeistViewContext } from './view-context.ts';
import { damageSubject, gadgetLore, gadgetUsed, guardSubject, namedLore } from './words.ts';

const RING: ParticleStyle = { animation: ICONS.ring, lifeMs: 360 };
const FLAME: ParticleStyle = { animation: defineAnimation('effects/flame', 'core', '*'), lifeMs: 400 };
/** In cells: where a sound has faded to its faintest. */
const EARSHOT = 16;

type GuardKey = { [Key in MessageKey]: ArgsOf<Key> extends [{ guard: unknown }] ? Key : never }[MessageKey &
  `heist-log.${string}`];

interface Reaction {
  /** A line for the log, or one that names the event's guard. */
  readonly message?: PlainKey;
  readonly guardMessage?: GuardKey;
  readonly tone?: TextStyle;
  readonly sound?: Sound;
  /** If the event has a guard, this sound of its row is played instead. */
  readonly guardSound?: GuardSound;
  readonly particle?: ParticleStyle;
  readonly count?: number;
  readonly shake?: number;
  /** The player learns of it even out of sight. */
  readonly isHeardAnywhere?: boolean;
  /** The player does it by walking into the cell, and leans that way. */
  readonly bumps?: boolean;
}

const { good, wary, bad } = Tone;
const { sparkle, dust, smoke, spark, chip, hit, splash } = PARTICLES;

// biome-ignore format: a table reads best in rows
const REACTIONS: Partial<Record<HeistEvent, Reaction>> = {
  refused:     { sound: SOUNDS.orderRefused, bumps: true, isHeardAnywhere: true },
  waited:      { sound: SOUNDS.breath, isHeardAnywhere: true },
  leapt:       { sound: SOUNDS.vault, particle: dust },
  swapped:     { message: 'heist-log.swapped', particle: sparkle },
  hid:         { sound: SOUNDS.hide },
  gadgetTaken: { sound: SOUNDS.pocket, particle: sparkle },
  ate:         { message: 'heist-log.ate', tone: good, sound: SOUNDS.munch, particle: sparkle },
  keyTaken:    { message: 'heist-log.key-taken', tone: good, sound: SOUNDS.keyJingle, particle: sparkle, bumps: true },
  keyDropped:  { message: 'heist-log.key-dropped', tone: wary, sound: SOUNDS.keyJingle },
  chestOpened: { sound: SOUNDS.chestCreak, particle: PARTICLES.shard, count: 8, bumps: true },
  minerFreed:  { message: 'heist-log.miner-freed', tone: good, sound: SOUNDS.cageOpen, particle: spark, count: 12, bumps: true },
  minerSpotted: { guardMessage: 'heist-log.miner-spotted', tone: bad, guardSound: 'shout' },
  minerDug:    { message: 'heist-log.miner-dug', sound: SOUNDS.pickSwing, shake: 1.5, isHeardAnywhere: true },
  hoardTaken:  { message: 'heist-log.hoard-taken', tone: good, sound: SOUNDS.coinSpill, particle: PARTICLES.shard, count: 20, bumps: true },
  fixtureUsed: { particle: sparkle, count: 3, bumps: true },
  watchChanged: { message: 'heist-log.watch-changed', tone: wary, isHeardAnywhere: true },
  doorOpened:  { sound: SOUNDS.doorCreak },
  doorShut:    { sound: SOUNDS.doorThud },
  doused:      { message: 'heist-log.doused', sound: SOUNDS.quench, particle: smoke, count: 3, bumps: true },
  relit:       { message: 'heist-log.relit', tone: wary, sound: SOUNDS.kindle, particle: spark, count: 6 },
  dug:         { particle: chip, count: 6 },
  ignited:     { sound: SOUNDS.kindle, particle: spark, count: 3 },
  detonated:   { message: 'heist-log.detonated', tone: wary, sound: BOMB_SOUNDS.blast, particle: spark, count: 22, shake: 4, isHeardAnywhere: true },
  flame:       { particle: FLAME },
  bellRang:    { particle: RING, isHeardAnywhere: true },
  cloakEnded:  { message: 'heist-log.cloak-ended', tone: wary, sound: SOUNDS.uncloak, isHeardAnywhere: true },
  noise:       { particle: RING },
  footsteps:   { guardSound: 'steps', isHeardAnywhere: true },
  woke:        { guardMessage: 'heist-log.woke', tone: wary, guardSound: 'wary' },
  suspicious:  { guardMessage: 'heist-log.suspicious', tone: wary, guardSound: 'wary' },
  sniffed:     { guardMessage: 'heist-log.sniffed', tone: wary, sound: SOUNDS.sniff },
  spotted:     { guardMessage: 'heist-log.spotted', tone: bad, guardSound: 'shout', shake: 1.5, isHeardAnywhere: true },
  lostTrack:   { guardMessage: 'heist-log.lost-track', tone: good, sound: SOUNDS.shakenOff },
  calmed:      { guardMessage: 'heist-log.calmed' },
  knockedOut:  { guardMessage: 'heist-log.knocked-out', tone: good, guardSound: 'fall', particle: hit },
  smashed:     { guardMessage: 'heist-log.smashed', tone: wary, sound: SOUNDS.splinter, particle: PARTICLES.clod, count: 8, shake: 2 },
  woundUp:     { sound: SOUNDS.trickReady },
  conjured:    { guardMessage: 'heist-log.conjured', tone: bad, guardSound: 'trick', particle: sparkle, count: 3, isHeardAnywhere: true },
  hooked:      { guardMessage: 'heist-log.hooked', tone: bad, guardSound: 'trick', particle: dust, isHeardAnywhere: true },
  shoved:      { guardMessage: 'heist-log.shoved', tone: bad, guardSound: 'trick', particle: dust, count: 4, isHeardAnywhere: true },
  daubed:      { guardMessage: 'heist-log.daubed', tone: bad, guardSound: 'trick', particle: splash, isHeardAnywhere: true },
  tagged:      { guardMessage: 'heist-log.tagged', tone: bad, guardSound: 'trick', isHeardAnywhere: true },
  stairsBarred: { guardMessage: 'heist-log.barred', tone: bad, guardSound: 'trick', isHeardAnywhere: true },
  barricaded:  { guardMessage: 'heist-log.barricaded', tone: bad, guardSound: 'trick', particle: chip, count: 4, isHeardAnywhere: true },
  barricadeFell: { sound: SOUNDS.crunch, particle: chip, count: 6 },
  twinCalled:  { message: 'heist-log.twin-called', tone: bad, guardSound: 'trick', isHeardAnywhere: true },
  robbed:      { guardSound: 'trick', particle: sparkle, isHeardAnywhere: true },
  lootTaken:   { message: 'heist-log.loot-taken', tone: good, sound: SOUNDS.pocket, particle: sparkle },
  snared:      { message: 'heist-log.snared', tone: good, sound: SOUNDS.snareSnap, isHeardAnywhere: true },
  turnedAway:  { guardMessage: 'heist-log.turned-away', tone: good },
  planted:     { particle: dust },
  gearWorn:    { particle: sparkle },
  gearRemoved: { message: 'heist-log.gear-removed', sound: SOUNDS.brush },
  gearHealed:  { message: 'heist-log.gear-healed', tone: good, sound: SOUNDS.wearWet, particle: sparkle, isHeardAnywhere: true },
  alarmRaised: { message: 'heist-log.alarm-raised', tone: bad, sound: SOUNDS.alarmHorn, isHeardAnywhere: true },
  alarmEnded:  { message: 'heist-log.alarm-ended', tone: good, sound: SOUNDS.shakenOff, isHeardAnywhere: true },
  hurt:        { sound: SOUNDS.struck, guardSound: 'strike', particle: hit, shake: 3, isHeardAnywhere: true },
  lastHeart:   { message: 'heist-log.last-heart', tone: bad, sound: SOUNDS.lastBeat, isHeardAnywhere: true },
  won:         { sound: SOUNDS.getaway, isHeardAnywhere: true },
  lost:        { message: 'heist-log.lost', tone: bad, sound: SOUNDS.caught, isHeardAnywhere: true },
};

const REFUSALS = Object.keys(Refusal) as (keyof typeof Refusal)[];
/** The effects that move the player or a wall. Any other gadget is thrown at its target. */
const HANDHELD: readonly EffectKind[] = ['swap', 'dig', 'leap'];

/** Panned, and fainter the farther it is from the player. */
function play({ world, scene, particles }: HeistViewContext, sound: Sound, cell: number): void {
  const here = playerCellOf(world);
  const from = cell === NO_CELL ? here : cell;
  const [dx, dy] = [xOf(world, from) - xOf(world, here), yOf(world, from) - yOf(world, here)];
  const volume = clamp(1.15 - Math.hypot(dx, dy) / EARSHOT, 0.3, 1);
  scene.play(sound, 0.98 + 0.04 * particles.roll(), volume, clamp(dx / EARSHOT, -0.8, 0.8));
}

export function react(context: HeistViewContext, event: GameEvent): void {
  const { world, log, camera, turnAnimation, particles } = context;
  const { entity, cell } = event;
  const reaction = REACTIONS[event.kind as HeistEvent];
  const isSeen = cell !== NO_CELL && isVisible(world, cell);
  reactInDetail(context, event);
  reactToFloor(context, event);
  reactToEffect(context, event);
  if (!reaction || !(isSeen || reaction.isHeardAnywhere)) return;
  const { message, guardMessage, tone, guardSound, particle, count, shake, bumps } = reaction;
  const sound = guardSound && entity ? lookOfGuard(world, entity).sounds[guardSound] : reaction.sound;
  if (message) log.add(message, tone);
  if (guardMessage) {
    // The entity may be another guard by the time that the log is read.
    const kind = kindOfGuard(world, entity);
    log.add(() => t(guardMessage, { guard: guardSubject(kind) }), tone);
  }
  if (sound) play(context, sound, cell);
  if (particle && cell !== NO_CELL)
    particles.emit(
      particle,
      pixelX(world, cell),
      pixelY(world, cell),
      count,
      particle === RING ? Colour.sand : Colour.none,
    );
  if (shake) camera.shake(shake);
  if (bumps && turnAnimation.playerFrom === playerCellOf(world)) turnAnimation.bumped = cell;
}

/** The reactions that the table cannot express, since they read the event's detail or change the context. */
function reactInDetail(context: HeistViewContext, { kind, entity, cell, detail }: GameEvent): void {
  const { world, log, turnAnimation, particles, timeMs } = context;
  switch (kind as HeistEvent) {
    case 'refused':
      log.add(`heist-refusal.${REFUSALS[detail]}`, Tone.faint);
      break;
    case 'stepped': {
      const tile = world.cells.knownTile[cell];
      const sounds = {
        [Tile.water]: SOUNDS.paddle,
        [Tile.foliage]: SOUNDS.brush,
        [Tile.rubble]: SOUNDS.crunch,
      };
      const jingles = tile !== Tile.water && statusTurns(world, 'Jingling') > 0;
      play(context, jingles ? SOUNDS.jingle : (sounds[tile] ?? SOUNDS.tiptoe), cell);
      if (tile === Tile.water && world.cells.knownTile[detail] !== tile)
        particles.emit(splash, pixelX(world, cell), pixelY(world, cell));
      break;
    }
    case 'leapt':
    case 'swapped':
      turnAnimation.isLeaping = true;
      break;
    case 'gadgetUsed': {
      const gadget = world.tables.gadgets[detail];
      const { picture, sounds } = lookOfGadget(world.tables, gadget);
      log.add(() => gadgetUsed(gadget));
      play(context, sounds.use, NO_CELL);
      if (gadget.aim !== 'self' && !HANDHELD.includes(gadget.effect))
        turnAnimation.thrown = { animation: picture, to: cell };
      break;
    }
    case 'bellRang':
      play(context, lookOfGadget(world.tables, world.tables.gadgets[detail]).sounds.ring, cell);
      break;
    case 'gadgetTaken':
      log.add(() => namedLore(gadgetLore(world.tables.gadgets[detail])), good);
      break;
    case 'chestOpened':
      log.add(() => t('heist-log.treasure', { points: detail }), good);
      break;
    case 'hurt':
      turnAnimation.isHurt = true;
      turnAnimation.strikers.add(entity);
      log.add(() => t('heist-log.hurt', { source: damageSubject(world.tables, detail) }), bad);
      break;
    case 'floorLeft':
      if (detail) log.add('heist-log.ghosted', good);
      break;
    case 'floorBegan':
      turnAnimation.begin(timeMs);
      particles.clear();
      context.camera.jump();
      context.floorAtMs = timeMs;
      context.story.open(timeMs);
      context.examined = NO_CELL;
      context.arrivedAtTurn = world.state.turns;
      if (hoardFloorOf(world) > 0) log.add('heist-log.deeper');
      else log.add(isEscape(world) ? 'heist-log.escape' : () => t('heist-log.floor', { depth: detail }));
      log.warnIfUnproved();
      play(context, SOUNDS.stairway, NO_CELL);
      break;
    case 'won':
      log.add(endsAlone(world) ? 'heist-won.alone' : 'heist-log.won', good);
      context.endedAtMs = timeMs;
      break;
    case 'lost':
      context.endedAtMs = timeMs;
      break;
  }
}
