import { clipTimeText } from '../../../shell/replay/clip.ts';
import { t } from '../../../text/messages.ts';

const REFRESH_MS = 200;

/** Shows that a clip is recording, until the returned function is called. It is DOM, since a clip takes the canvas. */
export function showRecordingBadge(): () => void {
  // A screen reader speaks the alert once. It reads a timer only when asked.
  const notice = Object.assign(document.createElement('span'), {
    role: 'alert',
    textContent: t('clip-recording'),
  });
  const time = Object.assign(document.createElement('span'), { role: 'timer', textContent: clipTimeText(0) });
  const badge = Object.assign(document.createElement('p'), { id: 'recording' });
  badge.append(time, notice);
  document.getElementById('stage')?.append(badge);
  const startedMs = performance.now();
  const timer = setInterval(() => {
    time.textContent = clipTimeText(performance.now() - startedMs);
  }, REFRESH_MS);
  return () => {
    clearInterval(timer);
    badge.remove();
  };
}
