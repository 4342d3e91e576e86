export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** A fault in what the user gave us. Its message is written to be shown as it is. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    const where = [place.file, place.line && `line ${place.line}`].filter(Boolean).join(', ');
    super(where ? `${where}: ${reason}` : reason);
  }
}

/** The bytes are not text in the encoding that was tried; the user can name another. */
export class EncodingError extends InputError {
  override name = 'EncodingError';
}

/** The languages of two dictionaries do not fit together. */
export class LanguageError extends InputError {
  override name = 'LanguageError';
}

/** The input is past a stated limit. */
export class LimitError extends InputError {
  override name = 'LimitError';
}

/** A starter or a language pack cannot be had. */
export class DataError extends InputError {
  override name = 'DataError';
}

/** Adds what a caller knows of the place to an error raised deeper down. */
export function locate(error: unknown, place: Place): unknown {
  if (!(error instanceof InputError)) return error;
  const Kind = error.constructor as typeof InputError;
  return new Kind(error.reason, { ...place, ...error.place });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export const damagedOwnFile = (path: string): DataError =>
  new DataError(`${path} is missing or damaged; install Pocket PTD again`);
