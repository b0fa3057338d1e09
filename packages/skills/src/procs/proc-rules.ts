import { NONE, type TableRules } from '@fusillade/ecs-core';

/** Each proc is either on the list of new ones or in an owner's queue, which knows its length and its end. */
export const PROC_RULES: TableRules = {
  lists: {
    next: 'next',
    firsts(save) {
      const ofQueues = save.table('ProcQueue').column('first');
      const firsts = new Float64Array(ofQueues.length + 1);
      firsts.set(ofQueues);
      firsts[ofQueues.length] = save.counter('Procs', 'first');
      return firsts;
    },
  },

  check(save) {
    const queues = save.table('ProcQueue');
    const [first, last, length] = ['first', 'last', 'length'].map((field) => queues.column(field));
    const next = save.table('Proc').column('next');
    const addsUp = (queue: number) => {
      let [count, end] = [0, last[queue]];
      for (let proc = first[queue]; proc !== NONE; proc = next[proc]) [count, end] = [count + 1, proc];
      return count === length[queue] && end === last[queue];
    };
    return queues.every(addsUp) ? undefined : 'the lists of Proc are broken';
  },
};
