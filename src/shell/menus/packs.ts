// What the shell knows of packs. It only names the one that is on: the platform reads them and switches between them.

/** From a pack's manifest. All but the name is for people to read, and the last two may be empty. */
export interface PackInfo {
  readonly name: string;
  readonly title: string;
  readonly author: string;
  readonly description: string;
}

export interface PacksState {
  readonly playing?: PackInfo;
  /** Whether the driver has `onPackRequest`. */
  readonly canSwitch?: boolean;
}

/** A `source` is the value of a link's `pack` parameter. */
export type PackRequest =
  | { readonly kind: 'list' | 'offerWorkshop' | 'enableShaders' }
  | { readonly kind: 'open'; readonly name: string; readonly bytes: Uint8Array }
  | { readonly kind: 'describe' | 'remove'; readonly source: string }
  /** Loads the page again at this address. `agreesTo` is a source on another origin that may now be fetched. */
  | { readonly kind: 'visit'; readonly address: string; readonly agreesTo?: string };

export const packRequest = (request: PackRequest) => ({ kind: 'packRequest', request }) as const;
