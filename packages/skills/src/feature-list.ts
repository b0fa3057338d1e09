import type { SkillCore } from './assemble-core.ts';

/** Features in order, each with the effects through which content uses it. One list serves every fight. */
export class FeatureList<Features extends object = object, Effect = never> {
  readonly effects: readonly Effect[];
  /** Makes one fight's features, by name. */
  readonly assemble: (parts: SkillCore) => Features;

  constructor(effects: readonly Effect[], assemble: (parts: SkillCore) => Features) {
    this.effects = effects;
    this.assemble = assemble;
  }

  /** A longer list. The feature picks what it needs from the core and from the features before it. */
  add<Name extends string, Instance extends object, Effects extends readonly unknown[]>(
    name: Name,
    Class: new (parts: SkillCore & Features) => Instance,
    ...effects: Effects
  ): FeatureList<Features & Record<Name, Instance>, Effect | Effects[number]> {
    return new FeatureList<Features & Record<Name, Instance>, Effect | Effects[number]>(
      [...this.effects, ...effects],
      (parts) => {
        const earlier = this.assemble(parts);
        const added = { [name]: new Class({ ...parts, ...earlier }) } as Record<Name, Instance>;
        return { ...earlier, ...added };
      },
    );
  }
}

export const NO_FEATURES = new FeatureList([], () => ({}));
