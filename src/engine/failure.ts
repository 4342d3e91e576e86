import { InputError, messageOf } from '../ptd/errors';

/** An error as data: what crosses between threads, and what the screens show. */
export interface Failure {
  readonly name: string;
  readonly message: string;
}

const BROWSER_FAILURES: Readonly<Record<string, string>> = {
  QuotaExceededError:
    'There is no room left on this device. Delete a dictionary or free some space, then try again.',
  VersionError:
    'This library was saved by a newer Pocket PTD. Reload to update; nothing has been changed.',
  UnknownError:
    'The browser has lost touch with its storage. Nothing has been erased; try again, or reload.',
  NotReadableError: 'The file could not be read. If it has moved or changed, choose it again.',
};

export function toFailure(error: unknown): Failure {
  const name = error instanceof Error ? error.name : 'Error';
  if (error instanceof InputError) return { name, message: error.message };
  return { name, message: BROWSER_FAILURES[name] ?? messageOf(error) };
}
