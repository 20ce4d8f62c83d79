import { BOMB_SOUNDS } from '../../../scene/effects/bomb-sounds.ts';
import { ALERT_SOUNDS } from './sounds/alerts.ts';
import { COMBAT_SOUNDS } from './sounds/combat.ts';
import { GROUND_SOUNDS } from './sounds/ground.ts';
import { GUARDIAN_SOUNDS } from './sounds/guardians.ts';
import { MINER_SOUNDS } from './sounds/miner.ts';
import { MOOD_SOUNDS } from './sounds/moods.ts';
import { PARTY_SOUNDS } from './sounds/party.ts';
import { REWARD_SOUNDS } from './sounds/rewards.ts';
import { TRICK_SOUNDS } from './sounds/tricks.ts';
import { VAULT_SOUNDS } from './sounds/vaults.ts';

/** Sounds with a melody are in the key of D, like the music. */
export const SOUNDS = {
  ...GROUND_SOUNDS,
  ...VAULT_SOUNDS,
  ...REWARD_SOUNDS,
  ...BOMB_SOUNDS,
  ...MINER_SOUNDS,
  ...ALERT_SOUNDS,
  ...COMBAT_SOUNDS,
  ...TRICK_SOUNDS,
  ...GUARDIAN_SOUNDS,
  ...PARTY_SOUNDS,
  ...MOOD_SOUNDS,
};
