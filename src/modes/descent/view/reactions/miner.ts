import type { Sound } from '../../../../audio/sound.ts';
import { PARTICLES } from '../../../../scene/effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { jolt } from '../../../../scene/stage.ts';
import { GOLD_HEADING } from '../../../../scene/text.ts';
import { Cause, describeHarm } from '../../sim/causes.ts';
import type { PowerName } from '../../sim/kits.ts';
import { POWERS } from '../../sim/powers.ts';
import { RELICS } from '../../sim/relics.ts';
import { MINER } from '../../sim/world.ts';
import { BAD_NEWS, GOOD_NEWS } from '../captions.ts';
import { SOUNDS } from '../sounds.ts';
import { changeFloor } from '../stage.ts';
import { announceFloor } from '../words.ts';
import { plays, type Reactions, sayOverMiner } from './reaction.ts';

const HARM_SOUNDS: Readonly<Partial<Record<number, Sound>>> = {
  [Cause.pit]: SOUNDS.fall,
  [Cause.lava]: SOUNDS.sizzle,
};
const POWER_SOUNDS: Readonly<Record<PowerName, Sound>> = {
  slow: SOUNDS.slowTime,
  block: SOUNDS.placeBlock,
  decoy: SOUNDS.decoyRattle,
};

export const MINER_REACTIONS: Reactions = {
  minerHurt(stage, { detail: cause }, x, y) {
    const { world, scene } = stage;
    stage.hurtAtMs = stage.timeMs;
    if (world.components.Health.hearts[MINER] > 0) scene.play(HARM_SOUNDS[cause] ?? SOUNDS.hurt);
    stage.particles.emit(PARTICLES.goo, x, y, 8, Colour.red);
    sayOverMiner(stage, describeHarm(world, cause), BAD_NEWS);
    jolt(stage, 3, 70);
  },
  hatDented(stage, _, x, y) {
    stage.scene.play(SOUNDS.shielded);
    stage.particles.emit(PARTICLES.hit, x, y - 10);
    sayOverMiner(stage, 'The hard hat took that one', GOOD_NEWS);
  },
  healed(stage, _, x, y) {
    stage.scene.play(SOUNDS.heal);
    stage.particles.emit(PARTICLES.shard, x, y, 10, Colour.red);
    sayOverMiner(stage, '+1 heart', GOOD_NEWS);
  },
  lampDimmed(stage) {
    stage.scene.play(SOUNDS.snuff);
    sayOverMiner(stage, 'A moth has dimmed your lamp', BAD_NEWS);
  },
  lampRestored: plays(SOUNDS.torchTaken),
  powerUsed(stage, { detail: row }, x, y) {
    stage.scene.play(POWER_SOUNDS[POWERS[row].name]);
    stage.particles.emit(PARTICLES.shard, x, y, 12, Colour.ice);
  },
  powerRefused(stage) {
    stage.scene.play(SOUNDS.refuse);
    sayOverMiner(stage, stage.world.state.rechargeTicks > 0 ? 'Not ready yet' : 'No room for it', BAD_NEWS);
  },
  powerReady: plays(SOUNDS.powerReady),
  powerEnded: ({ particles }, _, x, y) => particles.emit(PARTICLES.dust, x, y),

  hatchOpened(stage, _, x, y) {
    stage.hatchOpenedAtMs = stage.timeMs;
    stage.scene.play(SOUNDS.hatchOpens);
    stage.particles.emit(PARTICLES.shard, x, y, 14, Colour.yellow);
    stage.captions.announce('The hatch is open', stage.biome.title, '');
  },
  floorCleared(stage) {
    stage.endedAtMs = stage.timeMs;
    stage.scene.play(SOUNDS.descend);
  },
  relicBought({ scene, captions }, { detail: row }) {
    scene.play(SOUNDS.buy);
    // For a watcher, who is not shown the shop.
    captions.announce(RELICS[row].title, GOLD_HEADING, RELICS[row].lore);
  },
  purchaseRefused: plays(SOUNDS.refuse),
  floorBegan(stage) {
    changeFloor(stage);
    announceFloor(stage);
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
