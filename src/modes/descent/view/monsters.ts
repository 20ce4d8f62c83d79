import { neighbour, WEST } from '../../../grid/grid.ts';
import { MARKS } from '../../../scene/effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { Depth } from '../../../scene/scene.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import { Fog, pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf } from '../../../systems/position.ts';
import { Mood } from '../sim/world.ts';
import { MONSTER_LOOKS } from './looks.ts';
import { HURT_MS } from './miner.ts';
import type { Stage } from './stage.ts';

const ALERT_MS = 700;
const WARN_MS = 450;
const MARK_HEIGHT = 16;
/** Keeps a crowd from bouncing in step. */
const PHASE_MS = 137;

export function drawMonsters(stage: Stage): void {
  const { world, scene, tiles, tweens } = stage;
  const { Monster, Strider } = world.components;
  const monsters = world.entities.inIdOrder(Monster);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    // The map is remembered, but monsters are not.
    const opacity = (tiles.fog[cellOf(world, eid)] - Fog.remembered) / (Fog.clear - Fog.remembered);
    const x = tweens.x(eid);
    const y = tweens.y(eid);
    if (Monster.mood[eid] === Mood.windingUp) markLane(stage, eid);
    if (opacity <= 0 || !scene.isNearView(x, y, 32)) continue;
    const shadow = Strider.flies[eid] ? MARKS['shadow-small'] : MARKS.shadow;
    scene.sprites.add(shadow, x, y, Depth.shadows).tint(Colour.none, opacity);
    addPose(stage, eid, x, y).glow(0.92).tint(Colour.none, opacity);
    addMoodMark(stage, eid, x, y)?.glow(1).tint(Colour.none, opacity);
  }
}

function addPose(stage: Stage, eid: number, x: number, y: number): SpriteList {
  const { Monster, Strider } = stage.world.components;
  const { sprites } = stage.scene;
  const looks = MONSTER_LOOKS[Monster.kind[eid]];
  const mood = Monster.mood[eid];
  const depth = Depth.standing + y;
  const timeMs = stage.timeMs + eid * PHASE_MS;
  const sinceHurtMs = stage.timeMs - stage.hurtAtMs[eid];
  if (sinceHurtMs < HURT_MS) return sprites.add(looks.hurt, x, y, Depth.air, sinceHurtMs).once();
  if (mood === Mood.asleep) return sprites.add(looks.sleep, x, y, depth, timeMs);
  if (mood === Mood.charging) return sprites.add(looks.charge, x, y, depth, timeMs);
  if (stage.tweens.hasMoved(eid)) {
    const facing = Strider.facing[eid];
    return sprites.add(looks.walk[facing], x, y, depth, timeMs).flipX(facing === WEST);
  }
  const isWarning = mood === Mood.windingUp || stage.timeMs - stage.alertedAtMs[eid] < WARN_MS;
  return sprites.add(isWarning ? looks.warn : looks.idle, x, y, depth, timeMs);
}

function addMoodMark(stage: Stage, eid: number, x: number, y: number): SpriteList | undefined {
  const { sprites } = stage.scene;
  const mood = stage.world.components.Monster.mood[eid];
  const sinceAlertMs = stage.timeMs - stage.alertedAtMs[eid];
  if (mood === Mood.asleep)
    return sprites.add(MARKS.sleep, x + 6, y - 12, Depth.air, stage.timeMs + eid * PHASE_MS);
  if (mood === Mood.dazed) return sprites.add(MARKS.stars, x, y - 11, Depth.air, stage.timeMs);
  if (sinceAlertMs < ALERT_MS)
    return sprites.add(MARKS.alert, x, y - MARK_HEIGHT, Depth.air, sinceAlertMs).once();
  return undefined;
}

/** Shows where a charge will go. */
function markLane({ world, scene, timeMs }: Stage, eid: number): void {
  const direction = world.components.Strider.facing[eid];
  let cell = neighbour(world, cellOf(world, eid), direction);
  for (; !isBlocked(world, cell); cell = neighbour(world, cell, direction)) {
    scene.sprites.add(MARKS.danger, pixelX(world, cell), pixelY(world, cell), Depth.marks, timeMs).glow(1);
  }
}
