import { defineAnimation, defineAnimations } from '../../../scene/animation-ref.ts';
import { POWERS } from '../sim/mechanics/powers.ts';

// What no row of content names. The rows' own animations are in looks/.

export const GEAR = {
  ...defineAnimations('items/gear', ['mine', 'remote-bomb', 'imp-bomb', 'imp-bomb-urgent'], '●'),
  ...defineAnimations('items/gear', ['decoy', 'falling-rock']),
};
export const CLUES = defineAnimations('items/clues', [
  'underfoot',
  'covered',
  'unknown',
  'safe',
  'mine',
  'clue',
  'area',
]);
export const TRICKS = defineAnimations('effects/tricks', ['turned', 'ink', 'steam', 'echo']);
export const CRACKS = defineAnimation('effects/dig', 'cracks');

export const SIGNS = {
  ...defineAnimations('ui/signs', ['board', 'risky-board', 'risky', 'rank', 'chosen', 'teeth']),
  calm: defineAnimation('ui/signs', 'calm', '-'),
};

export const ICONS = {
  ...defineAnimations('ui/icons', ['heart', 'heart-empty', 'bomb', 'gem', 'hatch', 'trophy']),
  ...defineAnimations('ui/kit', ['purse', 'torch']),
  ...defineAnimations('ui/relics', ['stew', 'locked']),
};
export const SHOP_MARKS = {
  reroll: defineAnimation('ui/curios', 'reroll'),
  drawback: defineAnimation('ui/curio-icons', 'drawback', '!'),
  pair: defineAnimation('ui/curio-icons', 'pair', '+'),
};
export const GHOST_MARK = Object.assign(defineAnimation('ui/curio-icons', 'ghost', '¨'), {
  glyphStyle: { rightColumn: 'weak' },
} as const);
export const POWER_ANIMATIONS = POWERS.map(({ name }) => defineAnimation('ui/kit', name));
