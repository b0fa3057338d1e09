import * as v from 'valibot';

/** `outdated` means that another tab has written since this one last looked, and its value has been left alone. */
export type Outcome = 'stored' | 'refused' | 'outdated';

/** One checked JSON value in the browser's storage, which may be switched off, full, or shared with other tabs. */
export class Stored<Value> {
  private readonly key: string;
  private readonly schema: v.GenericSchema<unknown, Value>;
  /** As this tab last read or wrote it. */
  private known: string | null = null;

  constructor(key: string, schema: v.GenericSchema<unknown, Value>) {
    this.key = `fusillade.${key}`;
    this.schema = schema;
  }

  /** Undefined if there is none that can be used. */
  read(): Value | undefined {
    try {
      this.known = this.peek();
      return v.parse(this.schema, JSON.parse(this.known ?? ''));
    } catch {
      return undefined;
    }
  }

  /** Undefined removes it. It never replaces a value that this tab has not read. */
  write(value: Value | undefined): Outcome {
    if (this.peek() !== this.known) return 'outdated';
    try {
      const text = value === undefined ? null : JSON.stringify(value);
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      this.known = text;
      return 'stored';
    } catch {
      return 'refused';
    }
  }

  /** Calls back when another tab has changed it. A tab that was asleep hears nothing, so it looks when it wakes. */
  watch(onChange: () => void, signal: AbortSignal): void {
    for (const type of ['storage', 'focus', 'pageshow'])
      addEventListener(type, () => this.peek() !== this.known && onChange(), { signal });
  }

  private peek(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }
}
