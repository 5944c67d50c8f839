import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Engine } from "./engine";
import { type Answer, encode, type Question, type Refusal, type Request } from "./protocol";

export interface Outcome<Q extends Question> {
  request: Request<Q>;
  answer?: Answer<Q>;
  refusal?: Refusal;
}

/**
 * Asks again whenever the request changes, and not at all while it is null. While it waits, it
 * keeps the old outcome if only the window has moved, since that is still true of the old window.
 */
export function watch<Q extends Question>(
  engine: Engine,
  question: Q,
  makeRequest: () => Request<Q> | null,
): ReadonlySignal<Outcome<Q> | null> {
  const subjectOf = (request: Request<Q> | null): string => encode({ ...request, window: null });
  const latest = signal<Outcome<Q> | null>(null);
  const text = computed(() => encode(makeRequest()));
  effect(() => {
    const request = text.value === "null" ? null : untracked(makeRequest);
    if (!request) return;
    const wanted = new AbortController();
    engine.ask(question, request, wanted.signal).then(
      (answer) => (latest.value = { request, answer }),
      (refusal: unknown) => (latest.value = { request, refusal: refusal as Refusal }),
    );
    return () => wanted.abort();
  });
  const subject = computed(() => subjectOf(makeRequest()));
  return computed(() =>
    latest.value && subjectOf(latest.value.request) === subject.value ? latest.value : null,
  );
}
