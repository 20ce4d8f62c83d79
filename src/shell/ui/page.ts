export type Page =
  | 'title'
  | 'start'
  | 'online'
  | 'room'
  | 'invite'
  | 'teams'
  | 'switches'
  | 'playing'
  | 'paused'
  | 'ending'
  | 'ended'
  | 'confirm'
  | 'settings'
  | 'display'
  | 'controls'
  | 'records'
  | 'journal'
  | 'saves'
  | 'saveAs'
  | 'replays'
  | 'replay'
  | 'replayExport'
  | 'clip'
  | 'farewell';

/** A page and its focus, kept in order to return to them. */
export interface MenuLocation {
  readonly page: Page;
  /** The id of the focused control, or empty for the page's first choice. */
  readonly focus: string;
}
