// What every driver says while it records a clip.

import { formatTime } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';

export const LONGEST_CLIP_MS = 60_000;

export function clipTimeText(ms: number): string {
  const elapsed = formatTime(Math.floor(Math.min(ms, LONGEST_CLIP_MS) / 1000));
  return t('clip-recording.time', { elapsed, longest: formatTime(LONGEST_CLIP_MS / 1000) });
}
