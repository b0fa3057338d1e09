import {
  type Content,
  type ContentData,
  ContentFileError,
  type LocatedProblem,
  parseContent,
} from 'fusillade';
import * as v from 'valibot';
import { Stored } from '../../play/storage.ts';
import type { Scene } from '../../shell/scene.ts';
import { printContent } from './print-content.ts';

const SECTIONS = ['projectiles', 'skills', 'modifiers'] as const;

const Texts = v.object({ text: v.string(), goodText: v.string() });

export interface Finding extends Omit<LocatedProblem, 'file' | 'column'> {
  readonly severity: 'error' | 'warning';
}

export interface Review {
  /** Undefined if any finding is an error. */
  readonly content?: Content;
  readonly findings: readonly Finding[];
}

/** The engine accepts content without the names that a scene calls for, but the scene would then throw. */
function missingNames(text: string, content: Content, shipped: ContentData): Finding[] {
  return SECTIONS.flatMap((section) => {
    const offset = Math.max(0, text.indexOf(`"${section}"`));
    const place = { offset, length: section.length + 2, line: text.slice(0, offset).split('\n').length };
    return Object.keys(shipped[section] ?? {})
      .filter((name) => !Object.hasOwn(content[section], name))
      .map(
        (name): Finding => ({
          ...place,
          severity: 'error',
          path: `${section}.${name}`,
          message: 'this scene relies on it, so it cannot be removed or renamed.',
        }),
      );
  });
}

export function review(text: string, shipped: ContentData): Review {
  const warnings: Finding[] = [];
  try {
    const content = parseContent(text, {
      onWarning: (warning) => warnings.push({ ...warning, severity: 'warning' }),
    });
    const missing = missingNames(text, content, shipped);
    return missing.length > 0 ? { findings: missing } : { content, findings: warnings };
  } catch (error) {
    if (!(error instanceof ContentFileError)) throw error;
    return { findings: error.problems.map((problem) => ({ ...problem, severity: 'error' })) };
  }
}

/** A scene's content as text: what is being typed, and the last of it that was good. Both survive a reload. */
export class Draft {
  readonly shippedText: string;
  text: string;
  /** From `goodText`. */
  content: Content;
  private goodText: string;
  private readonly shipped: ContentData;
  private readonly stored: Stored<v.InferOutput<typeof Texts>> | undefined;

  constructor({ name, keeps, rules }: Scene) {
    this.stored = keeps.includes('edits') ? new Stored(`${name}.content`, Texts) : undefined;
    this.shipped = rules.content;
    this.shippedText = printContent(rules.content);
    const saved = this.stored?.read();
    this.text = saved?.text ?? this.shippedText;
    // The page may have closed before the text was checked, and what was once good may no longer be.
    for (const text of saved ? [saved.text, saved.goodText] : []) {
      const { content } = review(text, this.shipped);
      if (!content) continue;
      this.goodText = text;
      this.content = content;
      return;
    }
    this.goodText = this.shippedText;
    this.content = parseContent(this.shippedText);
  }

  /** Returns whether the browser has stored it. */
  write(text: string): boolean {
    this.text = text;
    return this.store();
  }

  /** Reviews the text, and if it is good and new, hands its content to `run`. */
  check(run: (content: Content) => void): Review {
    const result = review(this.text, this.shipped);
    if (result.content && this.text !== this.goodText) {
      run(result.content);
      this.content = result.content;
      this.goodText = this.text;
      this.store();
    }
    return result;
  }

  private store(): boolean {
    const { text, goodText, shippedText } = this;
    const isUntouched = text === shippedText && goodText === shippedText;
    return this.stored?.write(isUntouched ? undefined : { text, goodText }) ?? true;
  }
}
