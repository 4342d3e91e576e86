/** Long jobs are noted while they run. A tab can die without a word, and then the next start has something to tell. */
import { keysUnder, withDatabase, readFrom } from './database';

interface Note {
  /** The Web Lock that the job's page holds while it lives. */
  readonly lock: string;
  readonly activity: string;
}

export function noteJob(note: Note): Promise<void> {
  return withDatabase(
    async (database) => void (await database.put('personal', note, ['jobs', note.lock])),
  );
}

export function forgetJob(lock: string): Promise<void> {
  return withDatabase((database) => database.delete('personal', ['jobs', lock]));
}

/** What was going on in tabs that are gone. Each is told once. */
export async function takeInterruptedJobs(): Promise<string[]> {
  const notes = (await readFrom('personal', (store) => store.getAll(keysUnder('jobs')))) as Note[];
  const activities = notes.map(({ lock, activity }) =>
    navigator.locks.request(lock, { ifAvailable: true }, async (isFree) => {
      if (!isFree || !(await readFrom('personal', (store) => store.count(['jobs', lock]))))
        return [];
      await forgetJob(lock);
      return [activity];
    }),
  );
  return (await Promise.all(activities)).flat();
}
