import type { LinkParameters } from '../../shell/driver-messages.ts';

/** The parameters of the page's own address, with their names in lower case. */
export function pageParameters(): LinkParameters {
  const entries = [...new URLSearchParams(location.search)];
  return Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), value]));
}

/** It keeps the page's pack, since the same parameters give another game without that. */
export function linkTo(parameters: LinkParameters): string {
  const { pack } = pageParameters();
  return new URL(
    `?${new URLSearchParams(pack === undefined ? parameters : { ...parameters, pack })}`,
    location.href,
  ).href;
}

function replaceAddress(parameters: LinkParameters): void {
  history.replaceState(history.state, '', linkTo(parameters).replace(/\?$/, ''));
}

/** Changes the page's address without loading it. It keeps its language. */
export function showLink(parameters: LinkParameters): void {
  const { lang } = pageParameters();
  replaceAddress(lang ? { ...parameters, lang } : parameters);
}

export function dropLinkLanguage(): void {
  const { lang, ...others } = pageParameters();
  if (lang !== undefined) replaceAddress(others);
}

/** A string kept in the history entry. It survives a reload, but is absent when a link is opened afresh. */
export const RELOAD_NOTE = {
  read: (): string | undefined => (typeof history.state === 'string' ? history.state : undefined),
  write(note: string): void {
    try {
      history.replaceState(note, '');
    } catch {
      // Browsers limit how often this is called. A reload then follows the link, and the game stays among the saves.
    }
  },
};

/** Falls back to `execCommand`, since a page served over plain HTTP has no `navigator.clipboard`. */
export async function copyText(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', fill);
  if (!isCopied) throw new Error('The browser refused to copy');
}
