export type ErrorCode =
  | "invalid-input"
  | "invalid-option"
  | "invalid-model"
  | "too-large"
  | "aborted"
  | "disposed"
  | "load-failed"
  | "crashed"
  | "unsupported-format"
  | "encrypted"
  | "corrupt-file"
  | "bad-encoding"
  | "no-text";

/** Every failure of the package. `code` is for programs and `message` for people. */
export class ManyhandsError extends Error {
  override readonly name = "ManyhandsError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** Passes a `ManyhandsError` through, and wraps anything else. */
export function asManyhandsError(cause: unknown, code: ErrorCode, context: string): ManyhandsError {
  if (cause instanceof ManyhandsError) return cause;
  return new ManyhandsError(code, `${context} (${cause instanceof Error ? cause.message : String(cause)})`, { cause });
}
