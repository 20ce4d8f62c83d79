import type { GameEvent } from '../../../../engine/events.ts';
import { NO_CELL } from '../../../../grid/grid.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import type { ProfileFlags, Prompt } from '../../../../scene/view.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { spreadingBlasts } from '../../../../systems/spread-blasts.ts';
import { t } from '../../../../text/messages.ts';
import type { DescentEvent } from '../../sim/events.ts';
import { facedCell, isHeldBack, numberUnderfoot } from '../../sim/mechanics/miner.ts';
import { powerOf } from '../../sim/mechanics/powers.ts';
import { sealedVaultsOf } from '../../sim/mechanics/sealed-vaults.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { CLUES } from '../animations.ts';
import { dirtTopY, frameNeighbours, outlineDirt } from '../floor/numbers.ts';
import { type DescentViewContext, isParty } from '../view-context.ts';
import { describe } from '../words.ts';
import { findProof, type Proof } from './proof.ts';
import { findVaultProof } from './vault-proof.ts';

const LESSONS = ['dig', 'gem', 'number', 'defuse', 'bomb', 'power'] as const;
type Lesson = (typeof LESSONS)[number];

const COMPLETED_BY: Partial<Record<DescentEvent, Lesson>> = {
  dug: 'dig',
  collected: 'gem',
  defused: 'defuse',
  detonated: 'bomb',
  powerUsed: 'power',
};
const PROMPT_REFRESH_TICKS = 10;
/** The lesson on numbers ends once the miner has stood on them for this long. */
const READING_TICKS = 330;

const flagOf = (lesson: Lesson | 'vault'): string => `descent/learnt/${lesson}`;

/** Between the links of a chain no fuse burns, so the flames count too. */
const isExploding = (world: DescentWorld): boolean =>
  burningBombs(world).length > 0 || spreadingBlasts(world).length > 0;

const hasTreasure = ({ tiles, cells }: DescentWorld, inside: readonly number[]): boolean =>
  inside.some((cell) => tiles.treasure[cells.tile[cell]]);

const KEYS = {
  move: { intent: 'move', label: 'descent-lesson-move' },
  defuse: { intent: 'special', label: 'descent-control.defuse' },
  bomb: { intent: 'action', label: 'hint-bomb' },
} as const;

function withKey(key: keyof typeof KEYS, text: string): Prompt {
  const { intent, label } = KEYS[key];
  return { text, key: { intent, label: t(label) } };
}

function explainPair({ mines, target, partner, isIndirect }: Proof, isFacing: boolean): Prompt {
  const isMine = mines.includes(target);
  const direct = mines.length > 0 ? 'more' : 'same';
  const step = partner === undefined ? 'rest' : isIndirect ? 'indirect' : direct;
  const text = t('descent-pair', {
    reason: t(`descent-pair.${step}`),
    action: t(isMine ? 'descent-pair.defuse' : 'descent-pair.dig'),
  });
  return withKey(isMine && isFacing ? 'defuse' : 'move', text);
}

function explain(proof: Proof, isFacing: boolean): Prompt {
  if (proof.partner !== undefined || proof.isIndirect) return explainPair(proof, isFacing);
  const { safe } = proof;
  const count = proof.mines.length;
  if (count === 0) return withKey('move', t('descent-lesson.no-number'));
  if (safe.length > 0) return withKey('move', t('descent-lesson.safe-dirt', { count }));
  if (isFacing) return withKey('defuse', t('descent-lesson.mine-faced', { count }));
  return withKey('move', t('descent-lesson.mine-proved', { count }));
}

function highlightNumber(context: DescentViewContext, cell: number, colour: number): void {
  const { world, scene } = context;
  frameNeighbours(context, cell, colour);
  scene.sprites.add(CLUES.clue, pixelX(world, cell), pixelY(world, cell), Depth.shadows).tint(colour).glow(1);
}

/** Frames each number and the cells that it counts, and shows what each of its dirt cells holds. */
export function drawProof(context: DescentViewContext, { clue, partner, mines, safe, target }: Proof): void {
  const { world, scene } = context;
  highlightNumber(context, clue, Colour.yellow);
  if (partner !== undefined) highlightNumber(context, partner, Colour.ice);
  outlineDirt(context, target, safe.includes(target) ? Colour.lime : Colour.red);
  for (const cell of [...mines, ...safe])
    scene.sprites
      .add(
        mines.includes(cell) ? CLUES.mine : CLUES.safe,
        pixelX(world, cell),
        dirtTopY(context, cell),
        Depth.shadows + 1,
      )
      .glow(1);
}

/** Guides the first run with one prompt at a time. A lesson that the player does early is skipped. */
export class Tutorial {
  prompt: Prompt | undefined;
  /** What the prompt explains, for `drawProof`. */
  proof: Proof | undefined;
  private readonly context: DescentViewContext;
  private readonly profile: ProfileFlags;
  private remaining: Lesson[];
  /** What the miner faced, and the state of the map, when the prompt was chosen. */
  private faced = NO_CELL;
  private mapVersion = -1;
  private ticksOnNumbers = 0;
  /** The lesson on sealed vaults comes whenever he stands in one, until he has had its relic. */
  private knowsVaults: boolean;
  private vault: readonly number[] | undefined;

  constructor(context: DescentViewContext, profile: ProfileFlags) {
    this.context = context;
    this.profile = profile;
    this.remaining = LESSONS.filter((lesson) => !profile.has(flagOf(lesson)));
    this.knowsVaults = profile.has(flagOf('vault'));
    this.refreshPrompt();
  }

  skip(): void {
    if (this.vault) this.completeVaults();
    for (const lesson of LESSONS) this.complete(lesson);
    this.refreshPrompt();
  }

  handleEvent({ kind, entity }: GameEvent): void {
    const { world, miner } = this.context;
    const doer = kind === 'detonated' ? world.components.Blast.owner[entity] : entity;
    if (isParty(world) && doer !== miner) return;
    if (kind === 'relicFound' && this.vault) this.completeVaults();
    const lesson = COMPLETED_BY[kind as DescentEvent];
    if (lesson) this.complete(lesson);
  }

  /** Call once a tick. */
  update(): void {
    const { world } = this.context;
    if (
      this.remaining[0] === 'number' &&
      numberUnderfoot(world, this.context.miner) > 0 &&
      ++this.ticksOnNumbers > READING_TICKS
    )
      this.complete('number');
    const hasChanged =
      this.faced !== facedCell(world, this.context.miner) || this.mapVersion !== world.state.mapVersion;
    const mayPrompt = this.prompt || (!this.knowsVaults && this.findVault());
    if (mayPrompt && (hasChanged || world.state.tick % PROMPT_REFRESH_TICKS === 0)) this.refreshPrompt();
  }

  private complete(lesson: Lesson): void {
    if (!this.remaining.includes(lesson)) return;
    this.remaining = this.remaining.filter((other) => other !== lesson);
    this.profile.set(flagOf(lesson), true);
  }

  private completeVaults(): void {
    this.knowsVaults = true;
    this.profile.set(flagOf('vault'), true);
  }

  /** The sealed vault that he stands in, if it still holds treasure. */
  private findVault(): readonly number[] | undefined {
    const { world, miner } = this.context;
    const vaults = sealedVaultsOf(world);
    for (let index = 0; index < vaults.length; index++)
      if (vaults[index].includes(cellOf(world, miner)) && hasTreasure(world, vaults[index]))
        return vaults[index];
    return undefined;
  }

  /** Returns whether there is a step to show. */
  private promptInVault(): boolean {
    const { world, miner } = this.context;
    this.vault = this.knowsVaults ? undefined : this.findVault();
    if (!this.vault || isExploding(world)) return false;
    this.proof = findVaultProof(world, miner, this.vault);
    if (this.proof) this.show(explain(this.proof, this.proof.target === this.faced));
    return this.proof !== undefined;
  }

  private show(prompt: Prompt | undefined): void {
    // The shell lays a prompt out again whenever it is a new object.
    if (prompt?.text !== this.prompt?.text || prompt?.key?.intent !== this.prompt?.key?.intent)
      this.prompt = prompt;
  }

  refreshPrompt(): void {
    const { world, miner } = this.context;
    const [lesson] = this.remaining;
    this.faced = facedCell(world, miner);
    this.mapVersion = world.state.mapVersion;
    if (this.promptInVault()) return;
    const needsMine =
      lesson === 'defuse' || (lesson === 'bomb' && world.components.Inventory.bombs[miner] === 0);
    this.proof = needsMine && !isExploding(world) ? findProof(world, miner) : undefined;
    this.show(lesson && this.promptFor(lesson, world, needsMine));
  }

  private promptFor(lesson: Lesson, world: DescentWorld, needsMine: boolean): Prompt {
    const { proof, faced } = this;
    const number = numberUnderfoot(world, this.context.miner);
    if (isExploding(world)) return { text: t('descent-lesson.flee') };
    if (proof?.target === faced && proof.safe.length === 0) return explain(proof, true);
    if (world.state.gemsLeft === 0 && number === 0 && !proof && (needsMine || lesson === 'number'))
      return withKey('move', t('descent-lesson.leave'));
    if (lesson === 'number')
      return {
        text: number > 0 ? t('descent-lesson.number', { count: number }) : t('descent-lesson.find-number'),
      };
    // On a number, "push into the dirt" could send a newcomer into a mine.
    if (isHeldBack(world, this.context.miner) || (lesson === 'dig' && number > 0))
      return { text: t('descent-lesson.held-back') };
    if (lesson === 'defuse' || needsMine)
      return proof ? explain(proof, false) : { text: t('descent-lesson.find-mine') };
    if (lesson !== 'power')
      return withKey(lesson === 'bomb' ? 'bomb' : 'move', t(`descent-lesson.${lesson}`));
    const { title, lore } = describe('power', powerOf(world, this.context.miner));
    return { text: t('descent-lesson.power', { lore }), key: { intent: 'power', label: title } };
  }
}
