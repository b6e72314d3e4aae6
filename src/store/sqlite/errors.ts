const [BUSY, READ_ONLY, INPUT_OUTPUT, CORRUPT, FULL, NOT_A_DATABASE] = [5, 8, 10, 11, 13, 26];

export const RESTORE_ADVICE = "`hopper restore --replace` puts a backup in its place.";

/** The low byte of SQLite's result code is its kind. */
const kindOf = (error: unknown) => ((error as { errcode?: number }).errcode ?? 0) & 0xff;
export const isBusy = (error: unknown) => kindOf(error) === BUSY;
export const isDamage = (error: unknown) => [CORRUPT, NOT_A_DATABASE].includes(kindOf(error));
const isOfTheDisk = (error: unknown) => [READ_ONLY, INPUT_OUTPUT, FULL].includes(kindOf(error));

/** SQLite's own words, such as "disk I/O error", say neither which file is meant nor what to do. */
export function withAdvice<T>(work: () => T): T {
  try {
    return work();
  } catch (caught) {
    const error = caught as Error;
    if (isDamage(error)) error.message = `The project's database is damaged. ${RESTORE_ADVICE}`;
    if (isOfTheDisk(error)) {
      error.message = `The project's database cannot be used (${error.message}). Check the free space and the permissions in HOPPER_DATA.`;
    }
    throw error;
  }
}
