import { networkInterfaces } from 'node:os';

export const DEFAULT_PORT = 8080;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** With its port, as a URL writes it. */
export function hostAndPort(host: string, port: number): string {
  const shown = EVERY_ADDRESS.includes(host) ? 'localhost' : host;
  return `${shown.includes(':') ? `[${shown}]` : shown}:${port}`;
}

/** Where other machines can reach a server that listens on `host`. */
export function addressesForOthers(host: string, port: number, interfaces = networkInterfaces()): string[] {
  if (/^(localhost|127\..*|::1)$/.test(host)) return [];
  if (!EVERY_ADDRESS.includes(host)) return [hostAndPort(host, port)];
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map(({ address }) => hostAndPort(address, port));
}
