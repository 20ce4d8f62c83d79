import * as v from 'valibot';
import { InputError, quote } from '../../core/input-error.ts';
import type { Mode } from '../../engine/mode.ts';
import { PROTOCOL_VERSION, versionOf } from '../../net/match-settings.ts';
import { ROUTES, type RoomRequest } from '../../net/network.ts';
import { REASON, showReason } from '../../net/reasons.ts';
import { t } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';

export const TIMEOUT_MS = 5000;

const name = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const HEALTH = v.object({
  game: v.literal('deepfuse'),
  version: v.string(),
  protocol: v.optional(v.string()),
  status: v.string(),
  modes: v.optional(v.record(v.string(), v.string()), {}),
});
const RESERVATION = v.object({
  name,
  roomId: name,
  sessionId: name,
  processId: name,
  publicAddress: v.optional(v.string()),
});

export type Reservation = v.InferOutput<typeof RESERVATION>;

export const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);

function otherVersion(theirs: string, ours = PROTOCOL_VERSION): Refusal {
  return new Refusal(t('online-server.other-version', { theirs: cleanName(theirs, 32), ours }));
}

/** The server has refused, and a retry would not help. */
export class Refusal extends InputError {}

/** The HTTP requests to a match server: its health check, and reserving a seat. */
export class Server {
  readonly url: URL;
  /** Empty for the site's own server. */
  private readonly address: string;

  /** `home` is the address of the game itself, which is also the server unless another is `typed`. */
  constructor(typed: string, home: string) {
    const address = typed.trim().replace(/^ws(?=s?:\/\/)/i, 'http');
    const isSecure = home.startsWith('https:');
    const withScheme = address.includes('://') ? address : `${isSecure ? 'https' : 'http'}://${address}`;
    this.address = address;
    try {
      this.url = address ? new URL(withScheme.replace(/\/?([?#].*)?$/, '/')) : new URL('.', home);
    } catch {
      throw new Refusal(t('online-trouble.bad-address', { address: quote(address) }));
    }
    if (!/^https?:$/.test(this.url.protocol)) throw new Refusal(this.noServerMessage);
    if (isSecure && this.url.protocol === 'http:' && !isLoopback(this.url))
      throw new Refusal(t('online-trouble.needs-https'));
  }

  /** Throws an InputError that says why nobody can play there. */
  async checkHealth(mode: Mode): Promise<void> {
    const health = v.safeParse(HEALTH, await (await this.fetchRoute(ROUTES.health)).json().catch(() => {}));
    if (!health.success) throw new InputError(this.noServerMessage);
    const { version, protocol, modes } = health.output;
    if (protocol !== PROTOCOL_VERSION) throw otherVersion(protocol ?? version);
    if (!Object.hasOwn(modes, mode.id)) throw new InputError(t('online-server.no-mode'));
    if (modes[mode.id] !== versionOf(mode)) throw otherVersion(modes[mode.id], versionOf(mode));
    if (health.output.status === 'draining') throw new InputError(t('online-server.shutting-down'));
  }

  async reserve(destination: RoomRequest): Promise<Reservation> {
    // As plain text, so that another site needs no preflight.
    const response = await this.fetchRoute(
      ROUTES.join,
      JSON.stringify({ version: PROTOCOL_VERSION, destination }),
    );
    const answer: unknown = await response.json().catch(() => {});
    if (v.is(RESERVATION, answer)) return answer;
    if (v.is(v.object({ version: v.string() }), answer)) throw otherVersion(answer.version);
    if (!v.is(v.object({ refusal: REASON }), answer)) throw new InputError(this.noServerMessage);
    const isTemporary = response.status === 429 || response.status >= 500;
    throw new (isTemporary ? InputError : Refusal)(showReason(answer.refusal));
  }

  private get noServerMessage(): string {
    const { address } = this;
    return address
      ? t('online-trouble.no-answer', { address: quote(address) })
      : t('online-trouble.no-own-server');
  }

  private fetchRoute(route: string, body?: string): Promise<Response> {
    const request = { method: body ? 'POST' : 'GET', body, signal: AbortSignal.timeout(TIMEOUT_MS) };
    return fetch(new URL(route, this.url), request).catch(() =>
      Promise.reject(new InputError(this.noServerMessage)),
    );
  }
}
