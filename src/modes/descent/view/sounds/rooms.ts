import type { Room } from '../../../../audio/sound.ts';

export const TUNNEL: Room = { reverb: { gain: 0.3, fadeSeconds: 0.35 } };
export const CAVERN: Room = {
  echo: { gain: 0.18, delaySeconds: 0.17, fadeSeconds: 0.7 },
  reverb: { gain: 0.35, fadeSeconds: 0.9 },
};
