import { BOMB_SOUNDS } from '../../../scene/effects/bomb-sounds.ts';
import { CRY_SOUNDS } from './sounds/cries.ts';
import { FIGHT_SOUNDS } from './sounds/fights.ts';
import { GROUND_SOUNDS } from './sounds/ground.ts';
import { MINER_SOUNDS } from './sounds/miner.ts';
import { REWARD_SOUNDS } from './sounds/rewards.ts';

/** Whatever has a melody is built on D, to agree with the tunes. */
export const SOUNDS = {
  ...GROUND_SOUNDS,
  ...REWARD_SOUNDS,
  ...BOMB_SOUNDS,
  ...MINER_SOUNDS,
  ...CRY_SOUNDS,
  ...FIGHT_SOUNDS,
};
