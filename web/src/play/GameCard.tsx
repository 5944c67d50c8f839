// Who plays, and from where.
import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, Choice, Field, Form, Problem } from "../parts/controls";
import { command, readNumber } from "../state/command";
import { computerFirst, opening, opponent, prepareGame, rewind, rules } from "../state/match";
import { words } from "../state/preferences";
import { exact } from "../text/numbers";

const draft = { a: signal(""), b: signal("") };

opening.subscribe(({ position }) => {
  draft.a.value = exact(position.a);
  draft.b.value = exact(position.b);
});

function start(): void {
  void command("start", async (ask) =>
    prepareGame(ask, rules.value, {
      a: await readNumber(ask, "a", draft.a.value),
      b: await readNumber(ask, "b", draft.b.value),
    }),
  );
}

function startAtRandom(): void {
  for (const text of Object.values(draft)) text.value = String(6 + Math.floor(Math.random() * 15));
  start();
}

function setStarter(starter: "you" | "computer"): void {
  batch(() => {
    computerFirst.value = starter === "computer";
    rewind(0);
  });
}

export function GameCard(): JSX.Element {
  const say = words.value;
  return (
    <section class="card" aria-labelledby="game-title">
      <h2 id="game-title">{say.game}</h2>
      <Choice
        name="opponent"
        legend={say.opponent}
        labels={say.opponents}
        value={opponent.value}
        onChange={(chosen) => (opponent.value = chosen)}
      />
      <Choice
        name="starter"
        legend={say.whoStarts}
        labels={say.starters}
        value={computerFirst.value ? "computer" : "you"}
        disabled={opponent.value === "person"}
        onChange={setStarter}
      />
      <Form onSubmit={start}>
        <div class="row">
          <Field field="a" value={draft.a.value} onInput={(text) => (draft.a.value = text)} />
          <Field field="b" value={draft.b.value} onInput={(text) => (draft.b.value = text)} />
        </div>
        <p class="help">{say.numberHelp}</p>
        <Problem place="start" />
        <div class="row">
          <Button label={say.go} />
          <Button label={say.random} onClick={startAtRandom} />
        </div>
      </Form>
    </section>
  );
}
