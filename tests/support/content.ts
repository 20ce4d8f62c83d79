import * as assert from 'uvu/assert';
import { ContentError } from '../../src/engine/content/faults.ts';
import { withPack } from '../../src/engine/content/with-pack.ts';

/** The mode with a pack of these files. A value that is not text is written as JSON. */
export function packed(mode, files) {
  const texts = Object.entries(files).map(([path, file]) => [
    path,
    typeof file === 'string' ? file : JSON.stringify(file),
  ]);
  return withPack(mode, Object.fromEntries(texts), { name: 'test', title: 'Test' });
}

/** The lines that such a pack is refused with. */
export function faultsOf(mode, files) {
  try {
    packed(mode, files);
  } catch (error) {
    if (error instanceof ContentError) return error.faults;
    throw error;
  }
  assert.unreachable('the pack was accepted');
}
