import { applyChanges } from '../content/changes.ts';
import { Draft } from '../content/draft.ts';
import { commentsLost } from '../content/outline.ts';
import { printContent } from '../content/print.ts';
import { type Cargo, packLink } from './link.ts';
import { isSameBuild } from './own-build.ts';
import { setAddress } from './router.ts';
import type { Scene } from './scene.ts';

/** Content and a build from a link or a file. They are kept in the address, with whatever is changed in them. */
export class Loan {
  /** Where it came from, for a message. */
  readonly from: string;
  readonly draft: Draft;
  /** For the address. Undefined if it has always been too large for one. */
  code: string | undefined;
  private cargo: Cargo;
  private readonly firstText: string;
  private readonly wasChanged: boolean;

  constructor(scene: Scene, from: string, cargo: Cargo) {
    const shippedText = printContent(scene.rules.content);
    this.from = from;
    this.cargo = cargo;
    this.code = packLink(cargo);
    this.firstText = applyChanges(shippedText, cargo.edits);
    this.wasChanged = cargo.isChanged === true;
    this.draft = new Draft(scene, {
      read: () => ({ text: this.firstText, goodText: shippedText }),
      write: (texts) => {
        // A link holds only what is good, so there is nothing new for it until the text has been checked.
        if (texts && texts.text !== texts.goodText) return 'stored';
        return this.keep({ edits: this.draft.changes(), isChanged: this.isChanged }) ? 'stored' : 'refused';
      },
    });
  }

  /** Whether the text is no longer as it was lent. */
  get isChanged(): boolean {
    return this.wasChanged || this.draft.text !== this.firstText;
  }

  /** Whether a reload would bring back all that has been typed. */
  get isInAddress(): boolean {
    const { text, goodText, shippedText, isStored } = this.draft;
    if (text !== goodText || !isStored) return false;
    return commentsLost(text, applyChanges(shippedText, this.cargo.edits)).length === 0;
  }

  /** A pick, a rename, a rewind and a replay can each change the build, so it is looked at often. */
  follow(build: unknown): void {
    if (!isSameBuild(build, this.cargo.build)) this.keep({ build: structuredClone(build) });
  }

  /** Returns whether it fitted. */
  private keep(changes: Partial<Cargo>): boolean {
    this.cargo = { ...this.cargo, ...changes };
    const code = packLink(this.cargo);
    if (!code) return false;
    this.code = code;
    setAddress(this.draft.scene, code);
    return true;
  }
}
