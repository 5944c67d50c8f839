import type { JSX } from "preact";
import { minus } from "../engine/protocol";
import { Button } from "../parts/controls";
import * as match from "../state/match";
import { problem } from "../state/messages";
import { words } from "../state/preferences";
import { pair } from "../text/numbers";
import { hint, showHint } from "./aim";
import { Board } from "./Board";
import { Heaps } from "./Heaps";
import { Why } from "./Why";

/** The one thing most worth reading now. */
function Remark(): JSX.Element {
  const say = words.value;
  if (problem.value?.place === "board") {
    return (
      <p key="problem" class="remark wrong" role="alert">
        {problem.value.complaint.phrase(say)}
      </p>
    );
  }
  const advice = hint.value ?? match.reviewPhrase.value;
  if (advice) return <p class="remark advice">{advice(say)}</p>;
  const [from, to] = match.path.value.slice(-2);
  const player = match.playerAfter(match.moves.value.length + 1);
  const last = from && to && say.moved(player, minus(from, to), to);
  return <p class="remark">{last ?? say.howToPlay(match.rules.value)}</p>;
}

function Status(): JSX.Element {
  const say = words.value;
  const over = match.over.value;
  return (
    <section class="lead card">
      <div class="headline">
        <h2>{over ? say.wins(match.result.value.winner) : say.turn(match.mover.value)}</h2>
        <p class="position">{pair(match.current.value.position)}</p>
      </div>
      <Remark />
      <div class="row">
        <Button icon="undo" label={say.undo} off={match.undoPoint.value < 0} onClick={match.undo} />
        <Button icon="hint" label={say.hint} off={!match.mayMove.value} onClick={showHint} />
        <Button icon="again" label={say.newGame} primary={over} onClick={() => match.rewind(0)} />
      </div>
    </section>
  );
}

function MoveList(): JSX.Element | null {
  const say = words.value;
  const lost = match.losingMove.value;
  if (match.moves.value.length === 0) return null;
  return (
    <section class="card" aria-labelledby="moves-title">
      <h2 id="moves-title">{say.moves}</h2>
      <ol class="moves">
        {match.moves.value.map(({ position }, played) => (
          <li key={played} class={played + 1 === lost ? "lost" : ""}>
            <span>
              {say.players[match.playerAfter(played)]}
              {played + 1 === lost && <b> · {say.lostIt}</b>}
            </span>
            <span>{pair(position)}</span>
          </li>
        ))}
      </ol>
      {lost !== undefined && match.playerAfter(lost - 1) !== "computer" && (
        <Button icon="undo" label={say.retry(lost)} onClick={() => match.rewind(lost - 1)} />
      )}
    </section>
  );
}

export function PlayView(): JSX.Element {
  return (
    <>
      <Status />
      <Board />
      <div class="panel">
        <Heaps />
        {!match.over.value && <Why />}
        <MoveList />
      </div>
    </>
  );
}
