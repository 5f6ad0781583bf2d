import { type ErrorCode, ManyhandsError } from "manyhands/bare";

/** An error as plain data, since an `Error` loses its `code` between threads. */
export interface Failure {
  code: ErrorCode;
  message: string;
}

export function toFailure(thrown: unknown): Failure {
  if (thrown instanceof ManyhandsError) return { code: thrown.code, message: thrown.message };
  return { code: "crashed", message: thrown instanceof Error ? thrown.message : String(thrown) };
}

export function throwFailure(thrown: unknown): never {
  throw toFailure(thrown);
}

export const fromFailure = (thrown: unknown) =>
  thrown instanceof Error ? thrown : new ManyhandsError((thrown as Failure).code, (thrown as Failure).message);
