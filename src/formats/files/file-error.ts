import { InputError } from "../../errors/input-error.ts";

const EXPLANATIONS = new Map([
  ["EISDIR", "this is a folder. Give the path of a file."],
  ["EACCES", "permission denied."],
  ["EPERM", "permission denied."],
  ["EROFS", "the file system is read-only. Choose another place."],
  ["ELOOP", "its symbolic links form a loop."],
  ["ENAMETOOLONG", "the name is too long."],
  ["EBUSY", "another program has the file open. Close it there and try again."],
]);

export function errorCode(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

/** An InputError when the path is at fault, and otherwise the error itself. */
export function explainFileError(error: unknown, source: string, whenMissing: string): unknown {
  const code = errorCode(error);
  const explanation = code === "ENOENT" || code === "ENOTDIR" ? whenMissing : EXPLANATIONS.get(code);
  return explanation ? new InputError(explanation, { source }) : error;
}
