import type { GameEvent } from '../../../engine/events.ts';
import { defineLook, defineLooks } from '../../../scene/look.ts';
import { Colour } from '../../../scene/palette.ts';
import type { ParticleStyle } from '../../../scene/particles.ts';
import { Depth } from '../../../scene/scene.ts';
import type { Sound } from '../../../scene/sound/sound.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { cellOf } from '../../../systems/position.ts';
import { TILES, Tile } from '../sim/tiles.ts';
import { type DescentEvent, MINER } from '../sim/world.ts';
import { gemAt } from './ground.ts';
import { MONSTER_LOOKS } from './looks.ts';
import { SOUNDS } from './sounds.ts';
import type { Stage } from './stage.ts';

const BITS = defineLooks('effects/bits', ['clod', 'chip', 'spark', 'shard', 'goo']);
const PUFFS = defineLooks('effects/puff', ['dust', 'smoke', 'splash', 'hit', 'sparkle']);

// biome-ignore format: a table reads best in rows
const PARTICLES = {
  clod:       { look: BITS.clod,     lifeMs: 500, speed: 50,  lift: 90 },
  chip:       { look: BITS.chip,     lifeMs: 500, speed: 55,  lift: 95 },
  spark:      { look: BITS.spark,    lifeMs: 500, speed: 130, lift: 110, ownLight: 1, bloom: 1 },
  shard:      { look: BITS.shard,    lifeMs: 500, speed: 45,  lift: 110, ownLight: 1, bloom: 0.5 },
  goo:        { look: BITS.goo,      lifeMs: 500, speed: 70,  lift: 100, ownLight: 0.9 },
  dust:       { look: PUFFS.dust,    lifeMs: 300 },
  smoke:      { look: PUFFS.smoke,   lifeMs: 600, speed: 40,  lift: 130, depth: Depth.flames - 1 },
  splash:     { look: PUFFS.splash,  lifeMs: 350, ownLight: 0.9 },
  hit:        { look: PUFFS.hit,     lifeMs: 200, ownLight: 1, bloom: 0.4 },
  sparkle:    { look: PUFFS.sparkle, lifeMs: 400, ownLight: 1, bloom: 0.8 },
  dirtRubble: { look: defineLook('effects/dig', 'rubble-dirt', ','), lifeMs: 400, depth: Depth.shadows },
  rockRubble: { look: defineLook('effects/dig', 'rubble-rock', ','), lifeMs: 400, depth: Depth.shadows },
} satisfies Record<string, ParticleStyle>;

/** In the key of the tune. */
const STREAK_SEMITONES = [0, 3, 5, 7, 10, 12];
const STREAK_MS = 3000;
const FOOTSTEP_TICKS = 14;
const FUSE_HISS_TICKS = 12;

/** `x` and `y` are the middle of the event's cell. */
type Reaction = (stage: Stage, event: GameEvent, x: number, y: number) => void;

/** A slightly different pitch each time keeps a repeated sound from seeming mechanical. */
function playVaried({ scene, particles }: Stage, sound: Sound, x: number, y: number): void {
  scene.playAt(sound, x, y, 0.94 + 0.12 * particles.roll());
}

function jolt(stage: Stage, shakePixels: number, hitStopMs: number): void {
  stage.camera.shake(shakePixels);
  stage.hitStopMs = Math.max(stage.hitStopMs, hitStopMs);
}

const isStone = (tile: number): boolean => tile === Tile.rock || tile === Tile.crackedRock;

const REACTIONS: Readonly<Record<DescentEvent, Reaction>> = {
  swung: (stage, _, x, y) => playVaried(stage, SOUNDS.swing, x, y),
  bumped: (stage, _, x, y) => playVaried(stage, SOUNDS.clank, x, y),
  dug(stage, { detail: tile }, x, y) {
    const stoneSound = tile === Tile.rock ? SOUNDS.digRock : SOUNDS.breakRock;
    playVaried(stage, isStone(tile) ? stoneSound : SOUNDS.digDirt, x, y);
    stage.particles.emit(isStone(tile) ? PARTICLES.chip : PARTICLES.clod, x, y, 7);
    stage.particles.emit(PARTICLES.dust, x, y);
    stage.camera.shake(0.6);
  },
  collected(stage, { cell, detail: tile }, x, y) {
    stage.gemStreak = stage.timeMs - stage.gemAtMs < STREAK_MS ? stage.gemStreak + 1 : 0;
    stage.gemAtMs = stage.timeMs;
    const isCracked = tile === Tile.crackedGem;
    const semitones = isCracked
      ? -12
      : STREAK_SEMITONES[Math.min(stage.gemStreak, STREAK_SEMITONES.length - 1)];
    stage.scene.playAt(SOUNDS.gem, x, y, 2 ** (semitones / 12));
    stage.particles.emit(PARTICLES.shard, x, y, 8, isCracked ? Colour.slate : gemAt(cell).colour);
    stage.particles.emit(PARTICLES.sparkle, x, y - 14);
  },
  hatchOpened(stage, _, x, y) {
    stage.hatchOpenedAtMs = stage.timeMs;
    stage.scene.play(SOUNDS.hatchOpens);
    stage.particles.emit(PARTICLES.shard, x, y, 14, Colour.yellow);
  },
  bombLaid: (stage, _, x, y) => stage.scene.playAt(SOUNDS.bombDrop, x, y),
  bombRefused: (stage) => stage.scene.play(SOUNDS.noBomb),
  detonated(stage, _, x, y) {
    playVaried(stage, SOUNDS.blast, x, y);
    stage.particles.emit(PARTICLES.spark, x, y, 22);
    stage.particles.emit(PARTICLES.smoke, x, y, 4);
    jolt(stage, 3.5, 0);
  },
  scorched({ particles }, { cell, detail: tile }, x, y) {
    if (TILES.kinds[tile].hasGem) particles.emit(PARTICLES.shard, x, y, 6, gemAt(cell).colour);
    if (!TILES.solid[tile]) return;
    particles.emit(isStone(tile) ? PARTICLES.rockRubble : PARTICLES.dirtRubble, x, y);
    particles.emit(isStone(tile) ? PARTICLES.chip : PARTICLES.clod, x, y, 8);
  },
  minerHurt(stage, _, x, y) {
    stage.hurtAtMs[MINER] = stage.timeMs;
    if (stage.world.components.Health.hearts[MINER] > 0) stage.scene.play(SOUNDS.hurt);
    stage.particles.emit(PARTICLES.goo, x, y, 8, Colour.red);
    jolt(stage, 3, 70);
  },
  monsterAlerted(stage, { entity, detail: kind }, x, y) {
    stage.alertedAtMs[entity] = stage.timeMs;
    playVaried(stage, MONSTER_LOOKS[kind].cry, x, y);
  },
  monsterWoundUp: (stage, _, x, y) => stage.scene.playAt(SOUNDS.crabWarns, x, y),
  monsterCrashed(stage, _, x, y) {
    stage.scene.playAt(SOUNDS.crabSlams, x, y);
    stage.particles.emit(PARTICLES.chip, x, y, 6);
    stage.particles.emit(PARTICLES.hit, x, y);
    jolt(stage, 1.5, 0);
  },
  monsterHurt(stage, { entity, detail: kind }, x, y) {
    stage.hurtAtMs[entity] = stage.timeMs;
    stage.scene.playAt(SOUNDS.monsterHurt, x, y);
    stage.particles.emit(PARTICLES.goo, x, y, 5, MONSTER_LOOKS[kind].goo);
  },
  monsterKilled(stage, { entity, detail: kind }) {
    const x = stage.tweens.lastX(entity);
    const y = stage.tweens.lastY(entity);
    playVaried(stage, SOUNDS.monsterDies, x, y);
    stage.particles.emit(MONSTER_LOOKS[kind].death, x, y);
    stage.particles.emit(PARTICLES.goo, x, y, 12, MONSTER_LOOKS[kind].goo);
    jolt(stage, 2, 50);
  },
  won(stage, _, x, y) {
    stage.endedAtMs = stage.timeMs;
    stage.scene.play(SOUNDS.win);
    for (const colour of [Colour.ice, Colour.pink, Colour.yellow])
      stage.particles.emit(PARTICLES.shard, x, y, 14, colour);
  },
  lost(stage) {
    stage.endedAtMs = stage.timeMs;
    stage.scene.play(SOUNDS.die);
    stage.scene.play(SOUNDS.lose);
  },
};

export function react(stage: Stage, event: GameEvent): void {
  REACTIONS[event.kind as DescentEvent](
    stage,
    event,
    pixelX(stage.world, event.cell),
    pixelY(stage.world, event.cell),
  );
}

/** The sounds that go on for as long as something does: footsteps and fuses. */
export function keepTime(stage: Stage): void {
  const { world, tweens } = stage;
  const { Fuse } = world.components;
  if (world.state.tick % FOOTSTEP_TICKS === 0 && tweens.hasMoved(MINER)) {
    const isWading = world.cells.tile[cellOf(world, MINER)] === Tile.water;
    playVaried(stage, isWading ? SOUNDS.wade : SOUNDS.step, tweens.x(MINER), tweens.y(MINER));
    if (isWading) stage.particles.emit(PARTICLES.splash, tweens.x(MINER), tweens.y(MINER) + 5);
  }
  for (const bomb of world.entities.inIdOrder(Fuse)) {
    if (Fuse.ticks[bomb] % FUSE_HISS_TICKS === 0)
      playVaried(stage, SOUNDS.fuse, tweens.x(bomb), tweens.y(bomb));
  }
}
