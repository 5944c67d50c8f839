import type { JSX } from "preact";
import { minus } from "../engine/protocol";
import { Icon } from "../parts/controls";
import { isShown, toggle } from "../state/display";
import { current, mayMove, play } from "../state/match";
import { words } from "../state/preferences";
import { isAbridged, pair } from "../text/numbers";
import { point } from "./aim";

function WinningMoves(): JSX.Element {
  const say = words.value;
  const { position, verdict } = current.value;
  const unlisted = verdict.moveCount - BigInt(verdict.moves.length);
  return (
    <>
      <p>{say.why.partner(verdict.heap, verdict.partner)}</p>
      <p>{say.why.moves(verdict.moveCount)}</p>
      <ul class="targets">
        {verdict.moves.map((to, index) => (
          <li key={index}>
            <button
              class="chip"
              title={say.hintMove(minus(position, to), to)}
              aria-disabled={!mayMove.value}
              onClick={() => play("board", to)}
              onPointerEnter={() => point(to)}
              onPointerLeave={() => point(null)}
              onFocus={() => point(to)}
              onBlur={() => point(null)}
            >
              <i class="swatch losing" />
              {pair(to)}
            </button>
          </li>
        ))}
        {unlisted > 0n && <li>{say.why.more(unlisted)}</li>}
      </ul>
    </>
  );
}

function Reason(): JSX.Element {
  const { why } = words.value;
  const { position, verdict } = current.value;
  if (verdict.n === null) return <WinningMoves />;
  return (
    <p>
      {why.isPair(position, verdict.n)} {verdict.classic && why.golden(verdict.n, verdict.heap)}
    </p>
  );
}

function AllDigits(): JSX.Element | null {
  const { position, verdict } = current.value;
  const positions = [position, ...verdict.moves];
  if (!positions.some(({ a, b }) => isAbridged(a) || isAbridged(b))) return null;
  return (
    <details class="digits">
      <summary>{words.value.why.allDigits}</summary>
      {positions.map(({ a, b }, index) => (
        <p key={index}>{`${index > 0 ? "→ " : ""}(${a}, ${b})`}</p>
      ))}
    </details>
  );
}

/** The verdict and its reason. It starts closed, since it shows the winning moves. */
export function Why(): JSX.Element {
  const { why } = words.value;
  const { verdict } = current.value;
  return (
    <section class="card why">
      <h2>
        <button aria-expanded={isShown("why")} onClick={() => toggle("why")}>
          {why.title}
          <Icon name="right" />
        </button>
      </h2>
      {isShown("why") && (
        <>
          <p class={verdict.losing ? "verdict loses" : "verdict"}>
            {verdict.losing ? why.losing : why.winning}
          </p>
          <Reason />
          <AllDigits />
          <p class="help">{why.methods[verdict.method]}</p>
        </>
      )}
    </section>
  );
}
