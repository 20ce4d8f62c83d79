/** The server updates its rooms this often: it steps their matches, and sends what happened. */
export const UPDATE_INTERVAL_MS = 50;

export const LIMITS = {
  /** The largest message that a client may send. */
  messageBytes: 512,
  messagesPerSecond: 90,
  /** Large, because a stalled connection delivers all that it held at once. */
  messageBurst: 600,
  /** How much a client may leave unread before it is disconnected. */
  backlogBytes: 1024 * 1024,
  /** The most people in a room, spectators included. */
  members: 24,
  seats: 8,
  /** In characters as a reader counts them. */
  nameLength: 8,
  codeLength: 16,
  /** The most moments of a match's past that a snapshot tells of. */
  moments: 1024,
  /** How long someone who has dropped stays a member. Their seat in a match is theirs until it ends. */
  returnMs: 30_000,
  /** A match that everyone has dropped out of waits for as long as it has been played, up to this. */
  waitMs: 10 * 60_000,
  /** A room in which nobody does anything closes. */
  idleMs: 30 * 60_000,
} as const;
