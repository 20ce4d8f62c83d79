import * as v from 'valibot';
import { InputError, quote } from '../../core/input-error.ts';
import { type Destination, ROUTES } from '../../net/network.ts';
import { REASON, showReason } from '../../net/reasons.ts';
import { t } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';

export const TIMEOUT_MS = 5000;

const name = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const HEALTH = v.object({ game: v.literal('deepfuse'), version: v.string(), status: v.string() });
const RESERVATION = v.object({
  name,
  roomId: name,
  sessionId: name,
  processId: name,
  publicAddress: v.optional(v.string()),
});

export type Reservation = v.InferOutput<typeof RESERVATION>;

/** The server has refused, and a retry would not help. */
export class Refusal extends InputError {}

/** The HTTP requests to a match server: its health check, and reserving a seat. */
export class Server {
  readonly url: URL;
  private readonly version: string;
  /** Empty for the site's own server. */
  private readonly address: string;

  /** `home` is the address of the game itself, which is also the server unless another is `typed`. */
  constructor(typed: string, home: string, version: string) {
    const address = typed.trim().replace(/^ws(?=s?:\/\/)/i, 'http');
    const isSecure = home.startsWith('https:');
    const withScheme = address.includes('://') ? address : `${isSecure ? 'https' : 'http'}://${address}`;
    this.version = version;
    this.address = address;
    try {
      this.url = address ? new URL(withScheme.replace(/\/?([?#].*)?$/, '/')) : new URL('.', home);
    } catch {
      throw new Refusal(t('online-trouble.bad-address', { address: quote(address) }));
    }
    if (!/^https?:$/.test(this.url.protocol)) throw new Refusal(this.noServerMessage);
    if (isSecure && this.url.protocol === 'http:' && !/^(localhost|127\.0\.0\.1)$/.test(this.url.hostname))
      throw new Refusal(t('online-trouble.needs-https'));
  }

  /** Throws an InputError that says why nobody can play there. */
  async checkHealth(): Promise<void> {
    const health = v.safeParse(HEALTH, await (await this.fetchRoute(ROUTES.health)).json().catch(() => {}));
    if (!health.success) throw new InputError(this.noServerMessage);
    if (health.output.version !== this.version) throw this.otherVersion(health.output.version);
    if (health.output.status === 'draining') throw new InputError(t('online-server.shutting-down'));
  }

  async reserve(destination: Destination): Promise<Reservation> {
    // As plain text, so that another site needs no preflight.
    const response = await this.fetchRoute(
      ROUTES.join,
      JSON.stringify({ version: this.version, destination }),
    );
    const answer: unknown = await response.json().catch(() => {});
    if (v.is(RESERVATION, answer)) return answer;
    if (v.is(v.object({ version: v.string() }), answer)) throw this.otherVersion(answer.version);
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

  private otherVersion(theirs: string): Refusal {
    return new Refusal(
      t('online-trouble.other-version', { theirs: cleanName(theirs, 32), ours: this.version }),
    );
  }

  private fetchRoute(route: string, body?: string): Promise<Response> {
    const request = { method: body ? 'POST' : 'GET', body, signal: AbortSignal.timeout(TIMEOUT_MS) };
    return fetch(new URL(route, this.url), request).catch(() =>
      Promise.reject(new InputError(this.noServerMessage)),
    );
  }
}
