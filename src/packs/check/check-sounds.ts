import type { AssetFiles } from '../../assets/asset-bundle.ts';
import { fromBase64 } from '../../core/encoding.ts';
import { PACK_LIMITS, soundOfPath } from '../layout.ts';
import type { Findings } from './findings.ts';

/** Reads each sound's length from its headers, so that one that is too long is never decoded. */
export async function checkSounds(files: AssetFiles, { damage }: Findings): Promise<void> {
  const pathsByName = new Map<string, string>();
  let allSeconds = 0;
  for (const [path, content] of Object.entries(files)) {
    const sound = soundOfPath(path);
    if (!sound) continue;
    if (pathsByName.has(sound.name)) damage.add(path, `${pathsByName.get(sound.name)} is the same sound`);
    pathsByName.set(sound.name, path);
    const { readSoundHeader } = await import('./sound-header.ts');
    const header = await readSoundHeader(fromBase64(content));
    if (!header) {
      damage.add(path, 'it is not WAV, Ogg or MP3 sound, or it is damaged or empty');
      continue;
    }
    const limits = [
      [Math.ceil(header.seconds), PACK_LIMITS.soundSeconds, 'seconds'],
      [header.channels, PACK_LIMITS.soundChannels, 'channels'],
      [header.sampleRate, PACK_LIMITS.sampleRate, 'samples a second'],
    ] as const;
    for (const [count, most, unit] of limits)
      if (count > most) damage.add(path, `it has ${count} ${unit}; the most is ${most}`);
    if (header.seconds <= PACK_LIMITS.soundSeconds) allSeconds += header.seconds;
  }
  if (allSeconds > PACK_LIMITS.allSoundSeconds)
    damage.add(
      'sounds/',
      `they add up to ${Math.ceil(allSeconds)} seconds; the most is ${PACK_LIMITS.allSoundSeconds}`,
    );
}
