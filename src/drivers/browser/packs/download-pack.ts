import { fault } from '../../../core/fault.ts';
import { InputError, placed, printable } from '../../../core/input-error.ts';
import { MEGABYTE, PACK_LIMITS } from '../../../packs/layout.ts';

/** A server that sends nothing for this long is given up. */
const STALL_MS = 20_000;

/** Stops as soon as more than the limit has come, whatever size the server stated. Rejects with an InputError. */
export async function downloadPack(url: URL): Promise<Uint8Array> {
  const refusal = (cause: Parameters<typeof placed>[1]): InputError =>
    new InputError(placed(printable(url.href), cause));
  const tooLarge = (): InputError =>
    refusal(fault('file-too-large.mb', { most: PACK_LIMITS.zipBytes / MEGABYTE }));
  const download = new AbortController();
  const giveUpLater = (): number => setTimeout(() => download.abort(), STALL_MS);
  let timer = giveUpLater();
  try {
    const response = await fetch(url, {
      signal: download.signal,
      cache: 'no-cache',
      referrerPolicy: 'no-referrer',
      // This also refuses a redirect to another origin, about which nobody has been asked.
      mode: url.origin === location.origin ? 'same-origin' : 'cors',
    });
    if (!response.ok || !response.body)
      throw refusal(fault('packs-download.refused', { status: response.status }));
    if (Number(response.headers.get('content-length')) > PACK_LIMITS.zipBytes) throw tooLarge();
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      length += chunk.value.length;
      if (length > PACK_LIMITS.zipBytes) throw tooLarge();
      chunks.push(chunk.value);
      clearTimeout(timer);
      timer = giveUpLater();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    throw error instanceof InputError ? error : refusal(fault('packs-download.lost'));
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}
