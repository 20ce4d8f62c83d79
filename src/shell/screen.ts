import { clamp, wrap } from '../core/numbers.ts';
import type { BoardPreview, SeatBadge, SwitchItem } from '../modes/lobby.ts';
import type { JournalEntry } from '../modes/progression.ts';
import type { AnimationRef } from '../scene/animation-ref.ts';
import type { TextStyle } from '../scene/text/text.ts';
import type { IconRow, Intent, MenuItem, MenuNote, Tool } from '../scene/view.ts';
import { t } from '../text/messages.ts';
import type { DeviceConfig } from './devices/device-config.ts';
import type { LinkParameters } from './driver-messages.ts';
import type { Message } from './model.ts';

export interface Button {
  readonly kind: 'button';
  readonly id: string;
  readonly label: string;
  readonly press: Message;
  /** For a label that changes: the longest, so that the button keeps its size. */
  readonly widestLabel?: string;
  readonly isCompact?: boolean;
  /** The likeliest choice of its page. It stands out, and has the focus until the player moves that. */
  readonly isPrimary?: boolean;
  /** Makes it a link too, where the platform has those. */
  readonly link?: LinkParameters;
  /** A key to show beside the label. Empty shows that there is none. */
  readonly cap?: string;
  /** Makes it a row of a table: the parts of its label, which line up with those of the screen's other rows. */
  readonly cells?: readonly string[];
  /** For a switch: what it shows in place of its label, and whether it is on. */
  readonly toggle?: { readonly symbol: 'tick' | 'star'; readonly isOn: boolean };
}

export interface CardButton {
  readonly kind: 'card';
  readonly id: string;
  readonly label: string;
  readonly style: TextStyle;
  readonly blurb: string;
  readonly picture: AnimationRef;
  readonly press: Message;
}

/** A place in a game, and who has it. */
export interface SeatButton extends SeatBadge {
  readonly kind: 'seat';
  readonly id: string;
  readonly holder: string;
  /** In an online room. */
  readonly mark?: 'You' | 'Ready' | 'Away';
  /** In an online room. */
  readonly isHost?: boolean;
  /** By a person. */
  readonly isTaken: boolean;
  readonly press: Message;
}

/** A thing with a picture and a description, which a press turns on or off. */
export interface Switch extends Omit<SwitchItem, 'name'> {
  readonly kind: 'switch';
  readonly id: string;
  readonly press: Message;
}

/** One of several options. A `slider` shows its options as a bar, and a `timeline` as a long one with marks. */
export interface Choice {
  readonly kind: 'choice' | 'slider' | 'timeline';
  readonly id: string;
  readonly label: string;
  /** What a screen reader calls a row of tabs, which shows no label. */
  readonly description?: string;
  readonly options: readonly { readonly label: string; readonly pick: Message }[];
  readonly index: number;
  /** Shows one option at a time, whose label names the choice too, between arrows that go round. */
  readonly isStepper?: boolean;
  /** For a timeline that shares its row. */
  readonly isShort?: boolean;
  readonly marks?: readonly { readonly index: number; readonly kind: string }[];
}

export interface Field {
  readonly kind: 'field';
  readonly id: string;
  readonly label: string;
  readonly text: string;
  readonly placeholder: string;
  readonly longest: number;
  readonly isTyping: boolean;
  /** For a number, which a pad can set too. */
  readonly steps?: { readonly up: Message; readonly down: Message };
  readonly press: Message;
}

/** A picture to choose or to read about. With a caption, it is large and shows its label too. */
export interface PictureButton extends Pick<JournalEntry, 'picture' | 'framing' | 'isHalved'> {
  readonly kind: 'exhibit';
  readonly id: string;
  readonly label: string;
  readonly caption?: string;
  readonly price?: MenuItem['price'];
  readonly notes?: readonly MenuNote[];
  readonly isDimmed: boolean;
  readonly press: Message;
}

export type Control = Button | CardButton | SeatButton | PictureButton | Switch | Choice | Field;

export type Widget =
  | Control
  /** A driver leaves out text that `isOptional`, sooner than scroll. */
  | { readonly kind: 'text'; readonly text: string; readonly style: TextStyle; readonly isOptional?: boolean }
  /** Two lines' room, whatever it holds, so that a screen keeps still as it changes. */
  | { readonly kind: 'paragraph'; readonly text: string }
  /** As tall as a row of small picture buttons. */
  | { readonly kind: 'gap' }
  | { readonly kind: 'portrait'; readonly picture: AnimationRef }
  | ({ readonly kind: 'icons' } & IconRow)
  | ({ readonly kind: 'preview' } & BoardPreview)
  /** Its rows are as many as they are long, with `#` for dark. */
  | { readonly kind: 'qrCode'; readonly rows: readonly string[]; readonly description: string }
  | { readonly kind: 'figure'; readonly label: string; readonly value: string }
  /** Each group of key caps is one way to do the same thing. */
  | {
      readonly kind: 'hint';
      readonly caps: readonly (readonly string[])[];
      readonly label: string;
      /** Of a control on the touch screen, in place of caps. */
      readonly picture?: AnimationRef;
      /** What a finger on the hint itself means. */
      readonly tap?: Intent;
    };

/** A small button in a corner of a running game. It never takes the focus, since the keys belong to the game. */
export interface ToolButton extends Omit<Tool, 'intent'> {
  readonly id: string;
  /** The key that does the same, or empty. */
  readonly cap: string;
  readonly press: Message;
}

/** What is laid over the scene, as data: each driver draws it in its own way. */
export interface Screen {
  readonly name: string;
  /** Changes whenever something else takes the player's presses: another page, question, game or shop. */
  readonly stage: string;
  /** A `dialog` is a panel in the middle. A `footer` lies loose along the bottom, and a `banner` there in a panel. */
  readonly layout: 'dialog' | 'footer' | 'banner';
  readonly rows: readonly (readonly Widget[])[];
  readonly tools: readonly ToolButton[];
  /** The id of a control, or empty. */
  readonly focus: string;
  /** A passing message, or empty. */
  readonly notice: string;
  /** The notice tells of nothing wrong. */
  readonly isNews: boolean;
  /** The state of the game in words, or empty. */
  readonly status: string;
  readonly deviceConfig: DeviceConfig;
}

export function isControl(widget: Widget): widget is Control {
  return 'id' in widget;
}

/** The option beside the chosen one. Only a stepper goes round from one end to the other. */
export function steppedIndex({ index, options, isStepper }: Choice, step: number): number {
  return isStepper ? wrap(index + step, options.length) : clamp(index + step, 0, options.length - 1);
}

export function controlOf(screen: Screen, id: string): Control | undefined {
  return screen.rows
    .flat()
    .filter(isControl)
    .find((control) => control.id === id);
}

const SEAT_MARK_KEYS = {
  You: 'online-mark.you',
  Ready: 'online-mark.ready',
  Away: 'online-mark.away',
} as const;

/** A seat's mark in the player's language, or empty. */
export function seatMarkText({ mark }: SeatButton): string {
  return mark ? t(SEAT_MARK_KEYS[mark]) : '';
}
