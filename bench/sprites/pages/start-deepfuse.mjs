// Our side: the game's own Scene and Display, as in any frame that has no map, no light and nothing that glows.

import { Display } from '../../../src/drivers/browser/graphics/display.ts';
import { loadAssets } from '../../../src/drivers/browser/loading/assets.ts';
import { MessageBanner } from '../../../src/drivers/browser/message-banner.ts';
import { defineAnimation } from '../../../src/scene/animation-ref.ts';
import { Scene } from '../../../src/scene/scene.ts';

export const DOT = defineAnimation('dot', 'blink');

/** `addSprites(scene, swarm)` plays the part of a mode's view. */
export async function startDeepfuse(swarm, addSprites) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const problems = document.createElement('pre');
  const display = new Display(canvas, new MessageBanner(problems), await loadAssets([DOT.sheet]));
  if (problems.textContent) throw new Error(problems.textContent);
  const scene = new Scene();
  return {
    gl: canvas.getContext('webgl2'),
    draw() {
      const { width, height } = display.fitWindow();
      scene.width = width;
      scene.height = height;
      scene.clear();
      addSprites(scene, swarm);
      display.draw(scene);
    },
  };
}
