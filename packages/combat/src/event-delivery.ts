import type { Core, EventLog } from '@fusillade/ecs-core';
import { EventEmitter } from 'eventemitter3';

type Listener = (...payload: unknown[]) => void;

/** Thrown through the emitter, which has no other way to stop between two listeners. */
const ABANDONED = Symbol('abandoned');

/** Hands a tick's events to the game's listeners. One that throws costs the others nothing, and one that restores ends it. */
export class EventDelivery {
  readonly events: EventEmitter = new WrappingEmitter((listener) => this.guard(listener));
  isRunning = false;
  private isAbandoned = false;
  private failure: { error: unknown } | undefined;
  private readonly log: EventLog;

  constructor({ log, store }: Pick<Core, 'log' | 'store'>) {
    this.log = log;
    store.afterRestore(() => {
      this.isAbandoned = this.isRunning;
    });
  }

  /** Delivers what is in the log, and then throws the first error that a listener threw. */
  run(onlyOverdue = false): void {
    this.isRunning = true;
    try {
      this.log.deliver(this.events, onlyOverdue);
    } catch (error) {
      if (error !== ABANDONED) this.failure ??= { error };
    }
    const { failure } = this;
    this.failure = undefined;
    this.isRunning = this.isAbandoned = false;
    if (failure) throw failure.error;
  }

  private guard(listener: Listener): Listener {
    const delivery = this;
    return function (this: unknown, ...payload) {
      try {
        listener.apply(this, payload);
      } catch (error) {
        if (!delivery.isRunning || error === ABANDONED) throw error;
        delivery.failure ??= { error };
      }
      if (delivery.isAbandoned) throw ABANDONED;
    };
  }
}

/** An emitter that calls each listener through a wrapper, which its users never see. */
class WrappingEmitter extends EventEmitter {
  private readonly wrappers = new WeakMap<Listener, Listener>();
  private readonly originals = new WeakMap<Listener, Listener>();
  private readonly wrap: (listener: Listener) => Listener;

  constructor(wrap: (listener: Listener) => Listener) {
    super();
    this.wrap = wrap;
  }

  override on(name: string | symbol, listener: Listener, context?: unknown): this {
    return super.on(name, this.wrapperOf(listener), context);
  }

  override once(name: string | symbol, listener: Listener, context?: unknown): this {
    return super.once(name, this.wrapperOf(listener), context);
  }

  override removeListener(
    name: string | symbol,
    listener?: Listener,
    context?: unknown,
    once?: boolean,
  ): this {
    return super.removeListener(name, listener && (this.wrappers.get(listener) ?? listener), context, once);
  }

  override addListener(name: string | symbol, listener: Listener, context?: unknown): this {
    return this.on(name, listener, context);
  }

  override off(name: string | symbol, listener?: Listener, context?: unknown, once?: boolean): this {
    return this.removeListener(name, listener, context, once);
  }

  override listeners(name: string | symbol): Listener[] {
    return super.listeners(name).map((wrapper) => this.originals.get(wrapper) ?? wrapper);
  }

  private wrapperOf(listener: Listener): Listener {
    // The emitter refuses it.
    if (typeof listener !== 'function') return listener;
    const wrapper = this.wrappers.get(listener) ?? this.wrap(listener);
    this.wrappers.set(listener, wrapper);
    this.originals.set(wrapper, listener);
    return wrapper;
  }
}
