import type { NumberColumn, Table } from './table.ts';

/** The part of the WebAssembly API that is used here. The engine is typed without any host's globals. */
declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; imports(module: object): { name: string }[] };
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** A table, or a set of rows. */
export type Resident = Pick<Table, 'numberColumns' | 'replaceColumns'> & {
  readonly capacity: number;
  readonly isScratch?: boolean;
};

const PAGE_BYTES = 65_536;
const LINE_BYTES = 64;
/** Columns of equal length would otherwise compete for the same sets of the cache. */
const STAGGER_BYTES = 5 * LINE_BYTES;
/** Room for tables to grow into, so that most growth leaves the other tables where they are. */
const SPARE_SHARE = 0.25;
const SPARE_BYTES = 16 * PAGE_BYTES;

const footprint = (column: NumberColumn) =>
  Math.ceil(column.byteLength / LINE_BYTES) * LINE_BYTES + STAGGER_BYTES;

/** Undefined where WebAssembly is missing, lacks SIMD, or is forbidden by the page's policy. */
export function compileKernels(bytes: Uint8Array): object | undefined {
  try {
    return new WebAssembly.Module(bytes);
  } catch {
    return undefined;
  }
}

/**
 * Keeps some tables in one WebAssembly memory, where kernels and TypeScript work on the same columns.
 * The module imports each column's address as `tables["<table>.<column>"]`.
 *
 * A table that grows or shrinks leaves the memory, and `link` brings it back. The memory itself never grows,
 * since that would detach the arrays that a renderer holds: one that is full, or mostly empty, is replaced.
 */
export class KernelMemory<Exports> {
  private memory: { buffer: ArrayBuffer } | undefined;
  private usedBytes = 0;
  private exports: Exports | undefined;
  private readonly module: object;
  private readonly residents: { name: string; table: Resident; capacity: number }[];

  /** A table that the fight does not have is undefined, and no kernel that uses it may be called. */
  constructor(module: object, tables: Record<string, Resident | undefined>) {
    this.module = module;
    this.residents = Object.entries(tables).flatMap(([name, table]) =>
      table ? { name, table, capacity: 0 } : [],
    );
  }

  /**
   * The kernels, bound to the tables as they now are; or undefined if the host has no memory to give.
   * It may replace the array of any column, so nobody may be holding one.
   */
  link(): Exports | undefined {
    const { residents } = this;
    for (let i = 0; i < residents.length; i++)
      if (residents[i].table.capacity !== residents[i].capacity) return this.relink();
    return this.exports;
  }

  private relink(): Exports | undefined {
    let movers = this.residents.filter(({ table, capacity }) => table.capacity !== capacity);
    const size = this.memory?.buffer.byteLength ?? 0;
    const fitting = bytesOf(this.residents) * (1 + SPARE_SHARE) + SPARE_BYTES;
    if (this.usedBytes + bytesOf(movers) > size || size > 2 * fitting) {
      movers = this.residents;
      this.memory = allocate(fitting);
      this.usedBytes = 0;
    }
    const { memory } = this;
    if (!memory) return undefined;
    for (const mover of movers) {
      mover.table.replaceColumns((column) => {
        const view = this.takeRoom(memory.buffer, column);
        if (!mover.table.isScratch) view.set(column);
        return view;
      });
      mover.capacity = mover.table.capacity;
    }
    const addresses = this.residents.flatMap(({ name, table }) =>
      table.numberColumns().map(([field, column]) => [`${name}.${field}`, column.byteOffset]),
    );
    // Every import needs a value, even the columns of a table that this fight lacks.
    const defaults = WebAssembly.Module.imports(this.module).map(({ name }) => [name, 0]);
    const imports = { env: { memory }, tables: Object.fromEntries([...defaults, ...addresses]) };
    this.exports = new WebAssembly.Instance(this.module, imports).exports as Exports;
    return this.exports;
  }

  private takeRoom<T extends NumberColumn>(buffer: ArrayBuffer, column: T): T {
    const Type = column.constructor as new (buffer: ArrayBuffer, at: number, length: number) => T;
    const view = new Type(buffer, this.usedBytes, column.length);
    this.usedBytes += footprint(column);
    return view;
  }
}

function bytesOf(residents: readonly { table: Resident }[]): number {
  const columns = residents.flatMap(({ table }) => table.numberColumns());
  return columns.reduce((sum, [, column]) => sum + footprint(column), 0);
}

/** A process can hold only some thousands of memories. */
function allocate(bytes: number): { buffer: ArrayBuffer } | undefined {
  try {
    return new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  } catch {
    return undefined;
  }
}
