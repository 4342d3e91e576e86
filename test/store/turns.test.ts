import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Turns } from '../../src/store/turns';

test('work that runs alone never overlaps other work, whatever ends or fails first', () =>
  fc.assert(
    fc.asyncProperty(
      fc.scheduler(),
      fc.array(fc.record({ kind: fc.constantFrom('shared', 'alone'), fails: fc.boolean() })),
      async (scheduler, jobs) => {
        const [turns, running, together] = [new Turns(), new Set(), []];
        const all = jobs.map((job) =>
          turns[job.kind](async () => {
            together.push([...running.add(job)].map(({ kind }) => kind));
            await scheduler.schedule(Promise.resolve());
            running.delete(job);
            if (job.fails) throw new Error('failed');
          }),
        );
        const outcomes = await scheduler.waitFor(Promise.allSettled(all));
        expect(outcomes.map(({ status }) => status === 'rejected')).toEqual(
          jobs.map(({ fails }) => fails),
        );
        expect(together.filter((kinds) => kinds.length > 1 && kinds.includes('alone'))).toEqual([]);
      },
    ),
  ));
