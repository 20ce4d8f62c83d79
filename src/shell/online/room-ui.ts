// What the shell needs only once it is in a room. Most visits never are, so this file comes with a platform's network,
// and the rest of the shell reaches it through room-ui-slot.ts.
import { invitePage } from './invite-page.ts';
import { MatchKeeper } from './match-keeper.ts';
import { endedOnline, pausedOnline, playingOnline } from './match-pages.ts';
import { OnlineSession } from './online-session.ts';
import { room, roomLobby } from './room-page.ts';

export const ROOM_UI = {
  room,
  roomLobby,
  invitePage,
  playingOnline,
  pausedOnline,
  endedOnline,
  OnlineSession,
  MatchKeeper,
};
