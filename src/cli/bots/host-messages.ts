// What passes between a command and the process that hosts a module, besides the observations.

import type { Content } from '../../engine/content/content.ts';
import type { Rules } from '../../engine/mode.ts';
import type { Origin } from '../../engine/replay/replay.ts';

export type HostMessage = { action: string } | { fault: string } | { wantsCopy: true };

/** The answer to `wantsCopy`. The secrets are dealt afresh before it is sent. */
export interface CopyMessage {
  readonly seed: string;
  /** The snapshot, in base64. */
  readonly world: string;
  /** With the first copy: what it takes to make a world of the same size. */
  readonly origin?: Omit<Origin, 'mode'> & { readonly rules: Rules; readonly content?: Content };
}
