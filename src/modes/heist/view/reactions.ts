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
import { type HeistEvent, REFUSAL_TEXTS } from '../sim/events.ts';
import { kindOfGuard } from '../sim/guards/kinds.ts';
import { GADGETS, type GadgetName } from '../sim/player/gadgets.ts';
import { Tile } from '../sim/tiles.ts';
import { isEscape, playerCellOf } from '../sim/world.ts';
import { GADGET_ANIMATIONS, ICONS } from './animations.ts';
import { Tone } from './hud/message-log.ts';
import { SOUNDS } from './sounds.ts';
import { damageSourceName, floorName } from './summary.ts';
import type { HeistViewContext } from './view-context.ts';

const RING: ParticleStyle = { animation: ICONS.ring, lifeMs: 360 };
const FLAME: ParticleStyle = { animation: defineAnimation('effects/flame', 'core', '*'), lifeMs: 400 };
/** In cells: where a sound has faded to its faintest. */
const EARSHOT = 16;

interface Reaction {
  /** A line for the log, in which `#` stands for the guard's name. */
  readonly message?: string;
  readonly tone?: TextStyle;
  readonly sound?: Sound;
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
  swapped:     { message: 'You trade places.', particle: sparkle },
  hid:         { sound: SOUNDS.hide },
  gadgetTaken: { sound: SOUNDS.pocket, particle: sparkle },
  ate:         { message: 'The pie heals a heart.', tone: good, sound: SOUNDS.munch, particle: sparkle },
  keyTaken:    { message: 'You have the key!', tone: good, sound: SOUNDS.keyJingle, particle: sparkle, bumps: true },
  keyDropped:  { message: 'The key falls.', tone: wary, sound: SOUNDS.keyJingle },
  chestOpened: { sound: SOUNDS.chestCreak, particle: PARTICLES.shard, count: 8, bumps: true },
  minerFreed:  { message: 'The miner is free. Now get out!', tone: good, sound: SOUNDS.cageOpen, particle: spark, count: 12, bumps: true },
  doorOpened:  { sound: SOUNDS.doorCreak },
  doorShut:    { sound: SOUNDS.doorThud },
  doused:      { message: 'The flame goes out.', sound: SOUNDS.quench, particle: smoke, count: 3, bumps: true },
  relit:       { message: 'The brazier is lit again.', tone: wary, sound: SOUNDS.kindle, particle: spark, count: 6 },
  dug:         { particle: chip, count: 6 },
  ignited:     { sound: SOUNDS.kindle, particle: spark, count: 3 },
  detonated:   { message: 'The bomb goes off!', tone: wary, sound: BOMB_SOUNDS.blast, particle: spark, count: 22, shake: 4, isHeardAnywhere: true },
  flame:       { particle: FLAME },
  bellRang:    { sound: SOUNDS.bellRing, particle: RING, isHeardAnywhere: true },
  cloakEnded:  { message: 'The cloak wears off.', tone: wary, sound: SOUNDS.uncloak, isHeardAnywhere: true },
  noise:       { particle: RING },
  footsteps:   { sound: SOUNDS.farSteps, isHeardAnywhere: true },
  woke:        { message: 'The # wakes.', tone: wary, sound: SOUNDS.puzzled },
  suspicious:  { message: 'The # comes to look.', tone: wary, sound: SOUNDS.puzzled },
  sniffed:     { message: 'The # has your scent.', tone: wary, sound: SOUNDS.sniff },
  spotted:     { message: 'The # spots you!', tone: bad, sound: SOUNDS.spotted, shake: 1.5, isHeardAnywhere: true },
  lostTrack:   { message: 'The # has lost you.', tone: good, sound: SOUNDS.shakenOff },
  calmed:      { message: 'The # gives up.' },
  knockedOut:  { message: 'The # drops.', tone: good, sound: SOUNDS.slump, particle: hit },
  smashed:     { message: 'The # smashes the furniture.', tone: wary, sound: SOUNDS.splinter, particle: PARTICLES.clod, count: 8, shake: 2 },
  alarmRaised: { message: 'A horn sounds the alarm!', tone: bad, sound: SOUNDS.alarmHorn, isHeardAnywhere: true },
  alarmEnded:  { message: 'The alarm is over.', tone: good, sound: SOUNDS.shakenOff, isHeardAnywhere: true },
  hurt:        { sound: SOUNDS.struck, particle: hit, shake: 3, isHeardAnywhere: true },
  lastHeart:   { message: 'Your last heart!', tone: bad, sound: SOUNDS.lastBeat, isHeardAnywhere: true },
  won:         { message: 'You are out, and so is the miner.', tone: good, sound: SOUNDS.getaway, isHeardAnywhere: true },
  lost:        { message: 'You are caught.', tone: bad, sound: SOUNDS.caught, isHeardAnywhere: true },
};

// biome-ignore format: one run of names
const GADGET_SOUNDS: Readonly<Record<GadgetName, Sound>> = {
  smoke: SOUNDS.smokePuff, douse: SOUNDS.lob, dart: SOUNDS.dartFly, bell: SOUNDS.lob, swap: SOUNDS.trade,
  dig: SOUNDS.burrowIn, bomb: BOMB_SOUNDS.bombDrop, flint: SOUNDS.flintStrike, cloak: SOUNDS.cloakOn,
  spring: SOUNDS.boing, map: SOUNDS.unfold,
};
const THROWN: readonly GadgetName[] = ['douse', 'dart', 'bell', 'flint'];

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
  if (!reaction || !(isSeen || reaction.isHeardAnywhere)) return;
  const { message, tone, sound, particle, count, shake, bumps } = reaction;
  if (message)
    log.add(
      message.replace('#', () => kindOfGuard(world, entity).title.toLowerCase()),
      tone,
    );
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
      log.add(REFUSAL_TEXTS[detail], Tone.faint);
      break;
    case 'stepped': {
      const tile = world.cells.knownTile[cell];
      const sounds = {
        [Tile.water]: SOUNDS.paddle,
        [Tile.foliage]: SOUNDS.brush,
        [Tile.rubble]: SOUNDS.crunch,
      };
      play(context, sounds[tile] ?? SOUNDS.tiptoe, cell);
      if (tile === Tile.water && world.cells.knownTile[detail] !== tile)
        particles.emit(splash, pixelX(world, cell), pixelY(world, cell));
      break;
    }
    case 'leapt':
    case 'swapped':
      turnAnimation.isLeaping = true;
      break;
    case 'gadgetUsed': {
      const { name, title } = GADGETS[detail];
      log.add(`You use the ${title.toLowerCase()}.`);
      play(context, GADGET_SOUNDS[name], NO_CELL);
      if (THROWN.includes(name)) turnAnimation.thrown = { animation: GADGET_ANIMATIONS[detail], to: cell };
      break;
    }
    case 'gadgetTaken':
      log.add(`${GADGETS[detail].title}: ${GADGETS[detail].lore}`, good);
      break;
    case 'chestOpened':
      log.add(`Treasure! ${detail} points, and fresh charges.`, good);
      break;
    case 'hurt':
      turnAnimation.isHurt = true;
      turnAnimation.strikers.add(entity);
      log.add(`${damageSourceName(detail)} takes a heart!`, bad);
      break;
    case 'floorLeft':
      if (detail) log.add('Ghosted: nobody saw you on that floor.', good);
      break;
    case 'floorBegan':
      turnAnimation.begin(timeMs);
      particles.clear();
      context.camera.jump();
      context.floorAtMs = timeMs;
      context.examined = NO_CELL;
      log.add(
        isEscape(world)
          ? 'The whole stronghold is awake. Run!'
          : `You creep down to ${floorName(world, detail).toLowerCase()}.`,
      );
      play(context, SOUNDS.stairway, NO_CELL);
      break;
    case 'won':
    case 'lost':
      context.endedAtMs = timeMs;
      break;
  }
}
