import type { Move } from '@fusillade/crowd';
import { ContentNode, FusilladeError, type Reader } from '@fusillade/ecs-core';
import { type ActorSettings, actorFields } from '@fusillade/skills';
import * as v from 'valibot';
import type { Arguments } from '../arguments.ts';
import type { ContentProblem } from './problems.ts';
import { parse } from './read.ts';

type Name = 'move' | 'skills' | 'modifiers';

/** Reads the fields of an actor's definition that a command may also give, just as content is read. */
export interface ActorFieldReader {
  readActorField<N extends Name>(check: Arguments, name: N, value: unknown): ActorSettings[N];
  readMove(json: string): Move | undefined;
}

/** How many different moves are remembered, so that a crowd with the same one has it read once. */
const REMEMBERED_MOVES = 256;

export function actorFieldReader(reader: Reader): ActorFieldReader {
  const schemas: Partial<Record<Name, v.GenericSchema>> = {};
  const moves = new Map<string, Move | undefined>();

  function read<N extends Name>(name: N, value: unknown, problems: ContentProblem[]): ActorSettings[N] {
    schemas[name] ??= actorFields[name].spec.schema(reader);
    const result = parse(schemas[name], value, name, problems);
    const move = name === 'move' ? (result as Move | undefined) : undefined;
    const message = move?.kind.check?.(move.at(1));
    if (message) problems.push({ path: name, message });
    return new ContentNode<ActorSettings[N]>(result).at(1);
  }

  return {
    readActorField(check, name, value) {
      const problems: ContentProblem[] = [];
      const result = read(name, value, problems);
      if (problems.length === 0) return result;
      const [{ path, message }] = problems;
      const details = { given: value, expected: actorFields[name].spec.expected };
      throw new FusilladeError('invalid_argument', `${check.call}: ${path}: ${message}`, details);
    },

    readMove(json) {
      if (moves.size >= REMEMBERED_MOVES) moves.clear();
      if (!moves.has(json))
        moves.set(json, read('move', v.safeParse(v.pipe(v.string(), v.parseJson()), json).output, []));
      return moves.get(json);
    },
  };
}
