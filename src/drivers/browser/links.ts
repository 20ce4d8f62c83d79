import type { LinkParameters } from '../../shell/driver.ts';

/** The parameters of the page's own address, with their names in lower case. */
export function pageParameters(): LinkParameters {
  const entries = [...new URLSearchParams(location.search)];
  return Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), value]));
}

export function linkTo(parameters: LinkParameters): string {
  return new URL(`?${new URLSearchParams(parameters)}`, location.href).href;
}
