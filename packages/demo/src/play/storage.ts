import * as v from 'valibot';

/** One checked JSON value in the browser's storage, which may be switched off, full, or from another version. */
export class Stored<Value> {
  private readonly key: string;
  private readonly schema: v.GenericSchema<unknown, Value>;

  constructor(key: string, schema: v.GenericSchema<unknown, Value>) {
    this.key = `fusillade.${key}`;
    this.schema = schema;
  }

  /** Undefined if there is none that can be used. */
  read(): Value | undefined {
    try {
      return v.parse(this.schema, JSON.parse(localStorage.getItem(this.key) ?? ''));
    } catch {
      return undefined;
    }
  }

  /** Undefined removes it. Returns whether the browser allowed it. */
  write(value: Value | undefined): boolean {
    try {
      if (value === undefined) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
