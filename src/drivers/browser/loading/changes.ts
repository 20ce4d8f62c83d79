import { CHANGES_PATH, type Change } from '../../../assets/asset-bundle.ts';

const RECONNECT_MS = 2000;

/** Hears of each file that is saved under the development server, and goes on after that server is restarted. */
export function listenForChanges(onChange: (change: Change) => void): void {
  const socket = new WebSocket(new URL(CHANGES_PATH, location.href).href.replace(/^http/, 'ws'));
  socket.addEventListener('message', ({ data }) => onChange(JSON.parse(data)));
  socket.addEventListener('close', () => setTimeout(listenForChanges, RECONNECT_MS, onChange));
}
