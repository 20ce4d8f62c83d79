import type { BotApi } from '../../bot-api.ts';
import type { HeistWorld } from '../sim/world.ts';
import { ACTION_HELP, inputOf } from './actions.ts';
import type { HeistObservation } from './observation.ts';
import { observe } from './observe.ts';
import { redeal } from './redeal.ts';

export const HEIST_API: BotApi<HeistWorld, HeistObservation> = {
  observe,
  actionHelp: ACTION_HELP,
  inputOf,
  redeal,
};
