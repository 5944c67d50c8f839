// The game being played: whose turn it is and what came before. The engine judges all of it.
import { computed, effect, signal } from "@preact/signals";
import { engines } from "../engine/engine";
import { minus, type Position, Refusal, type Rules, type Verdict } from "../engine/protocol";
import { watch } from "../engine/watch";
import type { Player } from "../text/player";
import { type Ask, cancelCommand, command, complain } from "./command";
import type { Opponent } from "./link";
import { announce, Complaint, type Phrase, type Place } from "./messages";

export interface Turn {
  position: Position;
  verdict: Verdict;
}

export const classicRules: Rules = { k: 0n, s: 1n, misere: false, steps: [], rays: [] };

export const rules = signal(classicRules);
export const opponent = signal<Opponent>("perfect");
export const computerFirst = signal(false);

async function turnAt(ask: Ask, position: Position, under = rules.value): Promise<Turn> {
  return { position, verdict: await ask("verdict", { rules: under, position }) };
}

export const opening = signal(
  await turnAt(engines.game.ask.bind(engines.game), { a: 15n, b: 11n }),
);
/** What each move led to. */
export const moves = signal<Turn[]>([]);

export const current = computed(() => moves.value.at(-1) ?? opening.value);
export const path = computed(() => [opening.value, ...moves.value].map((turn) => turn.position));

/** Who is to move once `played` moves have been made. */
export function playerAfter(played: number): Player {
  const first = played % 2 === 0;
  if (opponent.value === "person") return first ? "first" : "second";
  return first === computerFirst.value ? "computer" : "you";
}

export const mover = computed(() => playerAfter(moves.value.length));
export const over = computed(() => current.value.verdict.over);
export const mayMove = computed(() => !over.value && mover.value !== "computer");

/** The winner and the loser, once the game is over. */
export const result = computed(() => {
  const other = playerAfter(moves.value.length + 1);
  return current.value.verdict.losing
    ? { winner: other, loser: mover.value }
    : { winner: mover.value, loser: other };
});

const review = watch(engines.game, "review", () =>
  over.value && moves.value.length > 0 ? { rules: rules.value, positions: path.value } : null,
);

/** The number of the move that lost the game. */
export const losingMove = computed(() => review.value?.answer?.move);

export const reviewPhrase = computed((): Phrase | null => {
  const answer = review.value?.answer;
  if (answer === undefined) return null;
  const { loser } = result.value;
  if (answer === null) return (say) => say.neverAhead(loser);
  const [from, to] = path.value.slice(answer.move - 1) as [Position, Position];
  return (say) => say.lostAt(answer.move, from, to, answer.better);
});

effect(() => {
  if (reviewPhrase.value) announce(reviewPhrase.value);
});

function announceTurn(): void {
  const { position } = current.value;
  announce((say) =>
    over.value ? say.wins(result.value.winner) : say.turnAt(mover.value, position),
  );
}

function advance(turn: Turn): void {
  const player = mover.value;
  const taken = minus(current.value.position, turn.position);
  moves.value = [...moves.value, turn];
  announce((say) => say.moved(player, taken, turn.position));
  if (over.value) announceTurn();
}

/** Checks that the engine can play this game, and gives the change that starts it. */
export async function prepareGame(ask: Ask, under: Rules, start: Position): Promise<() => void> {
  const turn = await turnAt(ask, start, under).catch((error: unknown) => {
    // Name the position that is past the limit: the Sieve and Number line views do not show it.
    const tooFar = error instanceof Refusal && error.kind === "search";
    throw tooFar ? new Complaint((say) => say.startTooFar(start)) : error;
  });
  return () => {
    rules.value = under;
    opening.value = turn;
    moves.value = [];
    announceTurn();
  };
}

export async function prepareMove(ask: Ask, to: Position): Promise<() => void> {
  if (!mayMove.value) return () => undefined;
  const before = current.value;
  const under = rules.value;
  const fault = await ask("fault", { rules: under, from: before.position, to });
  if (fault) throw new Complaint((say) => say.fault(fault, minus(before.position, to), under));
  const turn = await turnAt(ask, to);
  return () => {
    if (current.value === before) advance(turn);
  };
}

export function play(place: Place, to: Position): void {
  void command(place, (ask) => prepareMove(ask, to));
}

/** Goes back to the position after `played` moves. */
export function rewind(played: number): void {
  cancelCommand();
  moves.value = moves.value.slice(0, played);
  announceTurn();
}

/** The last earlier turn at which a person was to move, or a negative number. */
export const undoPoint = computed(() => {
  const previous = moves.value.length - 1;
  return previous >= 0 && playerAfter(previous) === "computer" ? previous - 1 : previous;
});

export function undo(): void {
  if (undoPoint.value >= 0) rewind(undoPoint.value);
}

/** Long enough to see one move end before the next begins. */
const computerPause = 650;

effect(() => {
  // Reads `moves`, not `mover`, so that a new game asks again after a reply was stopped.
  if (over.value || playerAfter(moves.value.length) !== "computer") return;
  const wanted = new AbortController();
  const ask: Ask = (question, request) => engines.game.ask(question, request, wanted.signal);
  const request = {
    rules: rules.value,
    position: current.value.position,
    fallible: opponent.value === "fallible",
    seed: Math.floor(Math.random() * 2 ** 32),
  };
  const timer = setTimeout(() => {
    ask("reply", request)
      .then((to) => turnAt(ask, to))
      .then(advance, (error: unknown) => complain("board", error));
  }, computerPause);
  return () => {
    clearTimeout(timer);
    wanted.abort();
  };
});
