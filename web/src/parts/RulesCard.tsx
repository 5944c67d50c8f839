import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { encode, type Rules } from "../engine/protocol";
import { command, readRules } from "../state/command";
import { stepText } from "../state/link";
import { classicRules, opening, prepareGame, rules } from "../state/match";
import { words } from "../state/preferences";
import { exact } from "../text/numbers";
import { Button, Field, Form, Problem } from "./controls";

const knight = [{ p: 1n, q: 2n }];
const variants = {
  classic: classicRules,
  wide: { ...classicRules, k: 1n },
  fan: { ...classicRules, s: 2n, k: 1n },
  misere: { ...classicRules, misere: true },
  maharaja: { ...classicRules, steps: knight },
  nightrider: { ...classicRules, rays: knight },
};
const variantNames = Object.keys(variants) as (keyof typeof variants)[];

function textsOf({ k, s, misere, steps, rays }: Rules) {
  const [stepsText, raysText] = [steps.map(stepText).join(" "), rays.map(stepText).join(" ")];
  return { k: exact(k), s: exact(s), misere, steps: stepsText, rays: raysText };
}

const draft = signal(textsOf(rules.value));
effect(() => {
  draft.value = textsOf(rules.value);
});

/** Splits `1,2 2,3` and `(1, 2); (2, 3)` alike. */
const listed = (text: string): string[] =>
  text
    .replace(/\s*[,，]\s*/g, ",")
    .split(/[\s;；()（）]+/)
    .filter((part) => part !== "" && part !== ",");

function apply(): void {
  const typed = {
    ...draft.value,
    steps: listed(draft.value.steps),
    rays: listed(draft.value.rays),
  };
  void command("rules", async (ask) =>
    prepareGame(ask, await readRules(ask, typed), opening.value.position),
  );
}

function RuleField({ field }: { field: "k" | "s" | "steps" | "rays" }): JSX.Element {
  const edit = (text: string): void => {
    draft.value = { ...draft.value, [field]: text };
  };
  return <Field field={field} value={draft.value[field]} onInput={edit} />;
}

export function RulesCard(): JSX.Element {
  const say = words.value;
  const variant = variantNames.find((name) => encode(variants[name]) === encode(rules.value));
  return (
    <section class="card" aria-labelledby="rules-title">
      <h2 id="rules-title">{say.rules}</h2>
      <Form onSubmit={apply}>
        <select
          aria-label={say.variant}
          value={variant ?? "custom"}
          onChange={({ currentTarget }) => {
            draft.value = textsOf(variants[currentTarget.value as keyof typeof variants]);
            apply();
          }}
        >
          {variantNames.map((name) => (
            <option key={name} value={name}>
              {say.variants[name]}
            </option>
          ))}
          <option value="custom" disabled>
            {say.variants.custom}
          </option>
        </select>
        <div class="row inline">
          <RuleField field="k" />
          <RuleField field="s" />
        </div>
        <p class="help">{say.bandHelp}</p>
        <div class="row">
          <RuleField field="steps" />
          <RuleField field="rays" />
        </div>
        <p class="help">{say.stepsHelp}</p>
        <label class="check">
          <input
            type="checkbox"
            checked={draft.value.misere}
            onChange={({ currentTarget }) => {
              draft.value = { ...draft.value, misere: currentTarget.checked };
              apply();
            }}
          />
          {say.misere}
        </label>
        <Problem place="rules" />
        <Button label={say.apply} primary={encode(draft.value) !== encode(textsOf(rules.value))} />
      </Form>
    </section>
  );
}
