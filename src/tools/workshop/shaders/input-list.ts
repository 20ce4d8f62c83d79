import { element } from '../../dom.ts';
import { button } from '../widgets/controls.ts';
import { effectName } from './effects.ts';

/** What `shaders/lib/effect.glsl` declares: by name, the type and the meaning. */
export const EFFECT_INPUTS: Readonly<Record<string, readonly [type: string, meaning: string]>> = {
  iChannel0: ['sampler2D', 'the picture so far, as are iChannel1 to 3'],
  iResolution: ['vec3', 'its size in pixels; z is 1'],
  iTime: ['float', 'seconds since the effect was turned on'],
  iTimeDelta: ['float', 'seconds since the last frame'],
  iFrameRate: ['float', 'frames a second'],
  iFrame: ['int', 'frames since it was turned on'],
  iMouse: ['vec4', 'xy: last held. zw: pressed; z > 0 while held, w > 0 for one frame'],
  iDate: ['vec4', 'year, month from 0, day, seconds since midnight'],
  iChannelResolution: ['vec3[4]', 'each is iResolution'],
  iChannelTime: ['float[4]', 'each is iTime'],
  iSampleRate: ['float', '44100'],
  HW_PERFORMANCE: ['macro', '0 on a phone or tablet, else 1'],
  iZoom: ['float', "pixels to one of the game's"],
  iBlast: ['vec3', 'the pixel of the last blast, and the seconds since'],
};

/** The inputs of an effect, under the editor. Closed, it still names them. */
export class InputList {
  readonly root = element('details', { className: 'effect-inputs' });

  constructor(onPick: (name: string) => void) {
    const rows = Object.entries(EFFECT_INPUTS).map(([name, [type, meaning]]) =>
      element(
        'li',
        {},
        Object.assign(
          button(name, () => onPick(name)),
          { title: `Insert ${name}` },
        ),
        element('code', {}, type),
        element('span', {}, meaning),
      ),
    );
    const names = element('span', {}, ` ${Object.keys(EFFECT_INPUTS).join(' ')}`);
    this.root.append(element('summary', {}, 'Inputs', names), element('ul', {}, ...rows));
  }

  show(openPath: string): void {
    this.root.hidden = effectName(openPath) === undefined;
  }
}
