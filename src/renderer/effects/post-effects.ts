// The code of the post effects. A page imports it only once an effect is on, so a first visit does without it.
export { Effect } from './effect.ts';
export { assembleEffect } from './effect-source.ts';
export { EffectsPass } from './effects-pass.ts';
