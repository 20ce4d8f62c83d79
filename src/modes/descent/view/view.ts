import { Camera } from '../../../scene/camera.ts';
import { drawFlames } from '../../../scene/flames.ts';
import { Particles } from '../../../scene/particles.ts';
import type { Scene } from '../../../scene/scene.ts';
import { Fog, TileLayer } from '../../../scene/tile-layer.ts';
import { Tweens } from '../../../scene/tweens.ts';
import type { Frame, View } from '../../../scene/view.ts';
import { BOMB, steer } from '../../../systems/steering.ts';
import { type DescentWorld, MINER, Progress } from '../sim/world.ts';
import { drawBombs } from './bombs.ts';
import { drawCompass } from './compass.ts';
import { drawDecor, scatterDecor } from './decor.ts';
import { drawFixtures, updateFog, updateTerrain } from './ground.ts';
import { drawHud } from './hud.ts';
import { LOAM } from './looks.ts';
import { drawMiner } from './miner.ts';
import { drawMonsters } from './monsters.ts';
import { keepTime, react } from './reactions.ts';
import { LONG_AGO, type Stage } from './stage.ts';
import { describeStatus, summarise } from './words.ts';

const AMBIENT = { dark: 0x615e99, lit: 0x9a92b8 };

function createStage(world: DescentWorld, scene: Scene): Stage {
  const tweens = new Tweens(world);
  const tiles = new TileLayer(world.width, world.height, LOAM);
  if (world.rules.isDark) tiles.fog.fill(Fog.unknown);
  return {
    world,
    scene,
    tiles,
    tweens,
    camera: new Camera(tweens.x(MINER), tweens.y(MINER)),
    particles: new Particles(),
    timeMs: 0,
    hitStopMs: 0,
    hurtAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    alertedAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    gemAtMs: LONG_AGO,
    gemStreak: 0,
    hatchOpenedAtMs: LONG_AGO,
    endedAtMs: LONG_AGO,
    beamAngle: Math.PI / 2,
  };
}

export function createDescentView(world: DescentWorld, scene: Scene): View {
  const stage = createStage(world, scene);
  const decor = scatterDecor(world);
  let drawnMapVersion = -1;

  function draw({ elapsedMs, lateTicks, shakes }: Frame): void {
    const { camera, tweens, tiles } = stage;
    const animatedMs = Math.max(0, elapsedMs - stage.hitStopMs);
    stage.hitStopMs = Math.max(0, stage.hitStopMs - elapsedMs);
    stage.timeMs += animatedMs;
    if (lateTicks > 1) tweens.remember();
    tweens.fraction = Math.min(1, lateTicks);

    if (drawnMapVersion !== world.state.mapVersion) updateTerrain(stage);
    drawnMapVersion = world.state.mapVersion;
    updateFog(stage, elapsedMs);
    scene.tiles = tiles;
    scene.timeMs = stage.timeMs;
    scene.ambient = world.rules.isDark ? AMBIENT.dark : AMBIENT.lit;
    camera.follow(tweens.x(MINER), tweens.y(MINER), elapsedMs);
    camera.aim(scene, tiles, shakes);

    drawDecor(stage, decor);
    drawFixtures(stage);
    drawBombs(stage);
    drawMonsters(stage);
    drawMiner(stage, elapsedMs);
    drawFlames(scene, world, lateTicks);
    stage.particles.draw(scene, animatedMs);
    if (world.state.progress === Progress.playing) drawCompass(stage);
    drawHud(stage);
  }

  return {
    input: (controls) => steer(controls.dx, controls.dy) | (controls.wasPressed('action') ? BOMB : 0),
    beforeTick() {
      keepTime(stage);
      stage.tweens.remember();
    },
    react: (event) => react(stage, event),
    draw,
    status: () => describeStatus(world),
    summary: () => summarise(world),
  };
}
