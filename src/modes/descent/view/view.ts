import { drawFlames } from '../../../scene/flames.ts';
import type { Scene } from '../../../scene/scene.ts';
import { beginFrame } from '../../../scene/stage.ts';
import type { Frame, View } from '../../../scene/view.ts';
import { flowFieldOf } from '../../../systems/chase.ts';
import { BOMB, steer } from '../../../systems/steering.ts';
import { type DescentWorld, MINER, Progress } from '../sim/world.ts';
import { drawBombs } from './bombs.ts';
import { drawCompass } from './compass.ts';
import { drawDecor, scatterDecor } from './decor.ts';
import { drawFixtures, updateFog, updateTerrain } from './ground.ts';
import { drawHud } from './hud.ts';
import { drawMiner } from './miner.ts';
import { drawMonsters } from './monsters.ts';
import { keepTime, react } from './reactions.ts';
import { setStage } from './stage.ts';
import { describeStatus, summarise } from './words.ts';

const AMBIENT = { dark: 0x615e99, lit: 0x9a92b8 };

export function createDescentView(world: DescentWorld, scene: Scene): View {
  const stage = setStage(world, scene);
  const decor = scatterDecor(world);
  let drawnMapVersion = -1;

  function draw(frame: Frame): void {
    const { elapsedMs, lateTicks, shakes } = frame;
    const { camera, tweens, tiles } = stage;
    const animatedMs = beginFrame(stage, frame);
    if (drawnMapVersion !== world.state.mapVersion) updateTerrain(stage);
    drawnMapVersion = world.state.mapVersion;
    updateFog(stage, elapsedMs);
    scene.tiles = tiles;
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
    flowField: () => flowFieldOf(world).distances,
    status: () => describeStatus(world),
    summary: () => summarise(world),
  };
}
