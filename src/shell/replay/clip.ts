// What every driver says while it records a clip.
import { formatTime } from '../../scene/text/text.ts';

export const LONGEST_CLIP_MS = 60_000;
export const RECORDING_NOTICE = 'Recording a clip. Any press stops it.';

export function clipTimeText(ms: number): string {
  return `${formatTime(Math.floor(Math.min(ms, LONGEST_CLIP_MS) / 1000))} of ${formatTime(LONGEST_CLIP_MS / 1000)}`;
}
