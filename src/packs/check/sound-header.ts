// Imported only for a pack that has sounds, since the library is large.
import { BufferSource, Input, MP3, OGG, WAVE } from 'mediabunny';

export interface SoundHeader {
  readonly seconds: number;
  readonly channels: number;
  readonly sampleRate: number;
}

/** Decodes nothing. Undefined for a file that holds no sound of these formats, whatever its name. */
export async function readSoundHeader(bytes: Uint8Array): Promise<SoundHeader | undefined> {
  const input = new Input({ formats: [WAVE, OGG, MP3], source: new BufferSource(bytes) });
  try {
    const track = await input.getPrimaryAudioTrack();
    const seconds = await input.computeDuration();
    if (!track || !(seconds > 0)) return undefined;
    return { seconds, channels: await track.getNumberOfChannels(), sampleRate: await track.getSampleRate() };
  } catch {
    return undefined;
  } finally {
    input.dispose();
  }
}
