import { messageOf } from '../../../core/input-error.ts';
import { type DriverMessage, largestOpenedBytes } from '../../../shell/driver-messages.ts';
import { t } from '../../../text/messages.ts';

type Send = (message: DriverMessage) => void;

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 10_000;

async function sendFile(file: File | undefined, send: Send): Promise<void> {
  if (!file) return;
  try {
    // One byte more than the limit tells the reader that there was too much.
    const bytes = new Uint8Array(await file.slice(0, largestOpenedBytes(file.name) + 1).arrayBuffer());
    send({ kind: 'fileOpened', name: file.name, bytes });
  } catch (error) {
    send({ kind: 'notify', notice: t('page-file-unread', { name: file.name, cause: messageOf(error) }) });
  }
}

export function listenForDrops(send: Send): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void sendFile(event.dataTransfer?.files[0], send);
  });
}

/** Kept in a variable: an unreferenced input may be garbage collected while its dialog is open. */
let chooser: HTMLInputElement | undefined;

export function askForFile(send: Send): void {
  chooser = Object.assign(document.createElement('input'), { type: 'file' });
  chooser.addEventListener('change', () => sendFile(chooser?.files?.[0], send));
  chooser.click();
}

export function download(name: string, content: Uint8Array | string | Blob): void {
  const href = URL.createObjectURL(new Blob([content instanceof Uint8Array ? content.slice() : content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
