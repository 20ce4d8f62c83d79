const REPEAT_AFTER_MS = 60_000;

const lastLines = new Map<string, { atMs: number; skipped: number }>();

/** Tells whoever runs the server. */
export function log(line: string): void {
  console.error(`deepfuse: ${line}`);
}

/** Prints a topic once a minute at most, so that a flood of refusals is not a flood of lines. */
export function logThrottled(topic: string, line: string): void {
  const last = lastLines.get(topic);
  const atMs = performance.now();
  if (last && atMs - last.atMs < REPEAT_AFTER_MS) {
    last.skipped++;
    return;
  }
  log(last?.skipped ? `${line} (${last.skipped} more since the last such line)` : line);
  lastLines.set(topic, { atMs, skipped: 0 });
}
