/** The outcome of an operation that can fail on bad input. `error` is data: the caller decides how to word it. */
export type Result<Value, Failure extends { readonly code: string }> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };

export function createSuccess<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function createFailure<const Failure extends { readonly code: string }>(error: Failure): Result<never, Failure> {
  return { ok: false, error };
}
