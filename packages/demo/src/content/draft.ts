import { type Content, type Dropped, parseContent } from 'fusillade';
import * as v from 'valibot';
import { keyOf } from '../game/definitions.ts';
import { Stored } from '../play/storage.ts';
import type { Scene } from '../shell/scene.ts';
import { messageOf } from '../ui/format.ts';
import { applyChanges, type Changes, changesBetween } from './changes.ts';
import { definitionsIn, treeOf } from './outline.ts';
import { printContent } from './print.ts';
import { type Review, review } from './review.ts';

const Texts = v.object({ text: v.string(), goodText: v.string() });
export type Texts = v.InferOutput<typeof Texts>;

/** Where a draft is kept. Undefined stands for the shipped content. */
export type Shelf = Pick<Stored<Texts>, 'read' | 'write'> & Partial<Pick<Stored<Texts>, 'watch'>>;

/** The visitor's own edits to a scene, if it keeps any. */
export const ownDraft = (scene: Scene) =>
  new Draft(scene, scene.keeps.includes('edits') ? new Stored(`${scene.name}.content`, Texts) : undefined);

export type EditSource = 'this tab' | 'another tab';

/** What came of the latest check. */
export interface Verdict {
  readonly findings: Review['findings'];
  /** Whether the text is what the fight is running. */
  readonly isRunning: boolean;
  /** What the fight could not carry on with. */
  readonly dropped: readonly Dropped[];
}

/** Looks and moves do reach the living. */
const actorsEditedBetween = (before: Content, after: Content) =>
  Object.keys(before.actors).filter((name) => {
    const [was, is] = [before, after].map(({ actors }) =>
      JSON.stringify({ ...actors[name], meta: null, move: null }),
    );
    return Object.hasOwn(after.actors, name) && was !== is;
  });

/** A scene's content as text: what is being typed, and the last of it that was good. */
export class Draft {
  readonly scene: Scene;
  readonly shippedText: string;
  text: string;
  goodText: string;
  /** From `goodText`. */
  content: Content;
  verdict: Verdict = { findings: [], isRunning: true, dropped: [] };
  /** False if the shelf refused the latest text, or there is no shelf. */
  isStored: boolean;
  /** The types of actor that have been redefined during the fight. The engine leaves living ones much as they were. */
  readonly editedActors = new Set<string>();
  /** Run after each check, by which time the text may have been replaced. */
  readonly afterCheck = new Set<(source: EditSource) => void>();
  private run: (content: Content) => Dropped[] = () => [];
  private readonly shelf: Shelf | undefined;

  constructor(scene: Scene, shelf: Shelf | undefined) {
    this.scene = scene;
    this.shelf = shelf;
    this.isStored = shelf !== undefined;
    this.text = this.goodText = this.shippedText = printContent(scene.rules.content);
    this.content = parseContent(this.shippedText);
    this.load();
  }

  /** From now on `run` is handed each good edit, including those that are made in another tab. */
  attach(run: (content: Content) => Dropped[], signal: AbortSignal): void {
    this.run = run;
    this.editedActors.clear();
    this.shelf?.watch?.(() => this.load(), signal);
  }

  /** What is running, against what was shipped. */
  changes(): Changes {
    return changesBetween(this.shippedText, this.goodText);
  }

  /** Keeps some text, which runs at the next `check`. */
  type(text: string): void {
    this.text = text;
    this.store();
  }

  /** Runs the text if it is good and new. */
  check(): void {
    const before = this.goodText;
    this.verdict = this.tryOut(this.text);
    if (this.goodText !== before) this.store();
    for (const react of this.afterCheck) react('this tab');
  }

  replace(text: string): void {
    this.type(text);
    this.check();
  }

  private tryOut(text: string): Verdict {
    const { rules, keeps } = this.scene;
    const expected = { shipped: rules.content, running: this.content, checksMeta: keeps.includes('edits') };
    const { content, findings } = review(text, expected);
    if (!content || text === this.goodText) return { findings, isRunning: !!content, dropped: [] };
    try {
      const dropped = this.run(content);
      for (const name of actorsEditedBetween(this.content, content)) this.editedActors.add(name);
      this.content = content;
      this.goodText = text;
      return { findings, isRunning: true, dropped };
    } catch (error) {
      const failure = {
        severity: 'error',
        path: '',
        message: messageOf(error),
        offset: 0,
        length: 0,
      } as const;
      return { findings: [failure], isRunning: false, dropped: [] };
    }
  }

  private load(): void {
    const saved = this.shelf?.read();
    const { text, goodText } = saved
      ? this.upToDate(saved)
      : { text: this.shippedText, goodText: this.shippedText };
    this.text = text;
    // The page may have closed before the text was checked, and what was once good may no longer be.
    this.verdict = this.tryOut(text);
    if (!this.verdict.isRunning) this.tryOut(goodText);
    for (const react of this.afterCheck) react('another tab');
  }

  /** Adds the definitions that have been shipped since the texts were stored. */
  private upToDate({ text, goodText }: Texts): Texts {
    const known = new Set(definitionsIn(treeOf(goodText)).map(keyOf));
    const shipped = changesBetween(goodText, this.shippedText);
    const definitions = shipped.definitions.filter((each) => !known.has(keyOf(each)));
    if (definitions.length === 0) return { text, goodText };
    const added = { ...shipped, definitions };
    return { text: applyChanges(text, added), goodText: applyChanges(goodText, added) };
  }

  private store(): void {
    const { text, goodText, shippedText } = this;
    const isUntouched = text === shippedText && goodText === shippedText;
    const outcome = this.shelf?.write(isUntouched ? undefined : { text, goodText });
    this.isStored = outcome !== undefined && outcome !== 'refused';
    if (outcome === 'outdated') this.load();
  }
}
