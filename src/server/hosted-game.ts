import { randomInt } from 'node:crypto';
import { MODE_DEFINITIONS } from '../app/modes.ts';
import { messageOf } from '../core/input-error.ts';
import { writeNewFile } from '../drivers/terminal/write-file.ts';
import { isOnline, onlineDefinitionOf } from '../modes/mode-definition.ts';
import { Room } from '../net/host/room.ts';
import { checkMatchSettings, PROTOCOL_VERSION, versionOf } from '../net/match-settings.ts';
import { FILE_ENDINGS } from '../shell/saves/entry.ts';
import type { HostedGame } from './matches/match-server.ts';

/** Classic rules use all 48 bits of a seed that is a number, and only 32 of any other. */
const newSeed = (): string => String(randomInt(2 ** 48 - 1));

function keepReplay(folder: string, file: Uint8Array, code: string): void {
  const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-${code}.${FILE_ENDINGS.replay}`;
  try {
    writeNewFile(folder, name, file);
  } catch (error) {
    console.error(`deepfuse: ${messageOf(error)}`);
  }
}

/** `definitions` is asked again for each room, since the server's pack may have changed. */
export function hostedGame(
  replayFolder: string | undefined,
  definitions = () => MODE_DEFINITIONS,
): HostedGame {
  const hosted = () => definitions().filter(isOnline);
  const modes = Object.fromEntries(hosted().map(({ mode }) => [mode.id, versionOf(mode)]));
  return {
    protocol: PROTOCOL_VERSION,
    version: modes.arena ?? PROTOCOL_VERSION,
    modes,
    checkMatchSettings: (mode, settings) =>
      checkMatchSettings(onlineDefinitionOf(hosted(), mode).mode, settings),
    openRoom: (options) =>
      new Room(onlineDefinitionOf(hosted(), options.mode), {
        ...options,
        firstSerial: randomInt(1, 2 ** 20),
        newSeed,
        keepReplay: (file) => replayFolder && keepReplay(replayFolder, file, options.code),
      }),
  };
}
