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
import { Tone } from './log.ts';
import { SOUNDS } from './sounds.ts';
import type { HeistViewContext } from './view-context.ts';
import { culpritOf, floorName } from './words.ts';

const RING: ParticleStyle = { animation: ICONS.ring, lifeMs: 360 };
const FLAME: ParticleStyle = { animation: defineAnimation('effects/flame', 'core', '*'), lifeMs: 400 };
/** In cells: where a sound has faded to its faintest. */
const EARSHOT = 16;

interface Reaction {
  /** `#` stands for the guard. */
  readonly say?: string;
  readonly tone?: TextStyle;
  readonly sound?: Sound;
  readonly puff?: ParticleStyle;
  readonly count?: number;
  readonly shake?: number;
  /** The player learns of it wherever it happens. */
  readonly carries?: boolean;
  /** It is done by bumping the cell. */
  readonly bumps?: boolean;
}

const { good, wary, bad } = Tone;
const { sparkle, dust, smoke, spark, chip, hit, splash } = PARTICLES;

// biome-ignore format: a table reads best in rows
const REACTIONS: Partial<Record<HeistEvent, Reaction>> = {
  refused:     { sound: SOUNDS.orderRefused, bumps: true, carries: true },
  waited:      { sound: SOUNDS.breath, carries: true },
  leapt:       { sound: SOUNDS.vault, puff: dust },
  swapped:     { say: 'You trade places.', puff: sparkle },
  hid:         { sound: SOUNDS.hide },
  gadgetTaken: { sound: SOUNDS.pocket, puff: sparkle },
  ate:         { say: 'The pie heals a heart.', tone: good, sound: SOUNDS.munch, puff: sparkle },
  keyTaken:    { say: 'You have the key!', tone: good, sound: SOUNDS.keyJingle, puff: sparkle, bumps: true },
  keyDropped:  { say: 'The key falls.', tone: wary, sound: SOUNDS.keyJingle },
  chestOpened: { sound: SOUNDS.chestCreak, puff: PARTICLES.shard, count: 8, bumps: true },
  minerFreed:  { say: 'The miner is free. Now get out!', tone: good, sound: SOUNDS.cageOpen, puff: spark, count: 12, bumps: true },
  doorOpened:  { sound: SOUNDS.doorCreak },
  doorShut:    { sound: SOUNDS.doorThud },
  doused:      { say: 'The flame goes out.', sound: SOUNDS.quench, puff: smoke, count: 3, bumps: true },
  relit:       { say: 'The brazier is lit again.', tone: wary, sound: SOUNDS.kindle, puff: spark, count: 6 },
  dug:         { puff: chip, count: 6 },
  ignited:     { sound: SOUNDS.kindle, puff: spark, count: 3 },
  detonated:   { say: 'The bomb goes off!', tone: wary, sound: BOMB_SOUNDS.blast, puff: spark, count: 22, shake: 4, carries: true },
  flame:       { puff: FLAME },
  bellRang:    { sound: SOUNDS.bellRing, puff: RING, carries: true },
  cloakEnded:  { say: 'The cloak wears off.', tone: wary, sound: SOUNDS.uncloak, carries: true },
  noise:       { puff: RING },
  footsteps:   { sound: SOUNDS.farSteps, carries: true },
  woke:        { say: 'The # wakes.', tone: wary, sound: SOUNDS.puzzled },
  suspicious:  { say: 'The # comes to look.', tone: wary, sound: SOUNDS.puzzled },
  sniffed:     { say: 'The # has your scent.', tone: wary, sound: SOUNDS.sniff },
  spotted:     { say: 'The # spots you!', tone: bad, sound: SOUNDS.spotted, shake: 1.5, carries: true },
  lostTrack:   { say: 'The # has lost you.', tone: good, sound: SOUNDS.shakenOff },
  calmed:      { say: 'The # gives up.' },
  knockedOut:  { say: 'The # drops.', tone: good, sound: SOUNDS.slump, puff: hit },
  smashed:     { say: 'The # smashes the furniture.', tone: wary, sound: SOUNDS.splinter, puff: PARTICLES.clod, count: 8, shake: 2 },
  alarmRaised: { say: 'A horn sounds the alarm!', tone: bad, sound: SOUNDS.alarmHorn, carries: true },
  alarmEnded:  { say: 'The alarm is over.', tone: good, sound: SOUNDS.shakenOff, carries: true },
  hurt:        { sound: SOUNDS.struck, puff: hit, shake: 3, carries: true },
  lastHeart:   { say: 'Your last heart!', tone: bad, sound: SOUNDS.lastBeat, carries: true },
  won:         { say: 'You are out, and so is the miner.', tone: good, sound: SOUNDS.getaway, carries: true },
  lost:        { say: 'You are caught.', tone: bad, sound: SOUNDS.caught, carries: true },
};

// biome-ignore format: one run of names
const GADGET_SOUNDS: Readonly<Record<GadgetName, Sound>> = {
  smoke: SOUNDS.smokePuff, douse: SOUNDS.lob, dart: SOUNDS.dartFly, bell: SOUNDS.lob, swap: SOUNDS.trade,
  dig: SOUNDS.burrowIn, bomb: BOMB_SOUNDS.bombDrop, flint: SOUNDS.flintStrike, cloak: SOUNDS.cloakOn,
  spring: SOUNDS.boing, map: SOUNDS.unfold,
};
const THROWN: readonly GadgetName[] = ['douse', 'dart', 'bell', 'flint'];

/** Panned, and fainter the farther it is from the hero. */
function play({ world, scene, particles }: HeistViewContext, sound: Sound, cell: number): void {
  const here = playerCellOf(world);
  const from = cell === NO_CELL ? here : cell;
  const [dx, dy] = [xOf(world, from) - xOf(world, here), yOf(world, from) - yOf(world, here)];
  const volume = clamp(1.15 - Math.hypot(dx, dy) / EARSHOT, 0.3, 1);
  scene.play(sound, 0.98 + 0.04 * particles.roll(), volume, clamp(dx / EARSHOT, -0.8, 0.8));
}

export function react(context: HeistViewContext, event: GameEvent): void {
  const { world, log, lens, motion, particles } = context;
  const { entity, cell } = event;
  const reaction = REACTIONS[event.kind as HeistEvent];
  const isSeen = cell !== NO_CELL && isVisible(world, cell);
  reactInDetail(context, event);
  if (!reaction || !(isSeen || reaction.carries)) return;
  const { say, tone, sound, puff, count, shake, bumps } = reaction;
  if (say)
    log.say(
      say.replace('#', () => kindOfGuard(world, entity).title.toLowerCase()),
      tone,
    );
  if (sound) play(context, sound, cell);
  if (puff && cell !== NO_CELL)
    particles.emit(
      puff,
      pixelX(world, cell),
      pixelY(world, cell),
      count,
      puff === RING ? Colour.sand : Colour.none,
    );
  if (shake) lens.shake(shake);
  if (bumps && motion.heroFrom === playerCellOf(world)) motion.bumped = cell;
}

/** What depends on an event's detail, or changes the context. */
function reactInDetail(context: HeistViewContext, { kind, entity, cell, detail }: GameEvent): void {
  const { world, log, motion, particles, timeMs } = context;
  switch (kind as HeistEvent) {
    case 'refused':
      log.say(REFUSAL_TEXTS[detail], Tone.faint);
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
      motion.isLeaping = true;
      break;
    case 'gadgetUsed': {
      const { name, title } = GADGETS[detail];
      log.say(`You use the ${title.toLowerCase()}.`);
      play(context, GADGET_SOUNDS[name], NO_CELL);
      if (THROWN.includes(name)) motion.thrown = { look: GADGET_ANIMATIONS[detail], to: cell };
      break;
    }
    case 'gadgetTaken':
      log.say(`${GADGETS[detail].title}: ${GADGETS[detail].lore}`, good);
      break;
    case 'chestOpened':
      log.say(`Treasure! ${detail} points, and fresh charges.`, good);
      break;
    case 'hurt':
      motion.isHurt = true;
      motion.strikers.add(entity);
      log.say(`${culpritOf(detail)} takes a heart!`, bad);
      break;
    case 'floorLeft':
      if (detail) log.say('Ghosted: nobody saw you on that floor.', good);
      break;
    case 'floorBegan':
      motion.begin(timeMs);
      particles.clear();
      context.lens.cut();
      context.floorAtMs = timeMs;
      context.examined = NO_CELL;
      log.say(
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
