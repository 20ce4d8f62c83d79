import type { ROOM_UI } from './room-ui.ts';

let installed: typeof ROOM_UI | undefined;

/** A platform calls this before its `openNetwork` resolves. */
export function installRoomUi(ui: typeof ROOM_UI): void {
  installed = ui;
}

export function roomUi(): typeof ROOM_UI {
  if (!installed) throw new Error('The network was opened without installRoomUi');
  return installed;
}
