// The text after `#` in the address. Links outlive the page, so what a key means never changes.
import type { Position, Rules, Step } from "../engine/protocol";
import { Complaint } from "./messages";

export const views = ["play", "sieve", "line"] as const;
export const overlays = ["losing", "lines", "grundy", "why"] as const;
export const opponents = ["perfect", "fallible", "person"] as const;

export type View = (typeof views)[number];
export type Overlay = (typeof overlays)[number];
export type Opponent = (typeof opponents)[number];

/** Rules as typed. Only the engine reads numbers. */
export interface TypedRules {
  k: string;
  s: string;
  misere: boolean;
  steps: string[];
  rays: string[];
}

export interface Link<R, P> {
  rules: R;
  position: P;
  view: View;
  shown: readonly Overlay[];
  opponent: Opponent;
  computerFirst: boolean;
}

export const stepText = ({ p, q }: Step): string => `${p},${q}`;

export function formatLink(link: Link<Rules, Position>): string {
  const { rules, position } = link;
  const fields = [
    `v=1&a=${position.a}&b=${position.b}`,
    rules.k !== 0n && `k=${rules.k}`,
    rules.s !== 1n && `s=${rules.s}`,
    rules.misere && "misere=1",
    ...rules.steps.map((step) => `step=${stepText(step)}`),
    ...rules.rays.map((ray) => `ray=${stepText(ray)}`),
    link.view !== "play" && `view=${link.view}`,
    link.shown.length > 0 && `show=${link.shown.join()}`,
    link.opponent !== "perfect" && `opponent=${link.opponent}`,
    link.computerFirst && "first=computer",
  ];
  return fields.filter(Boolean).join("&");
}

const repeatable = ["step", "ray"];
const keys = [...repeatable, ..."v a b k s misere view show opponent first".split(" ")];

function oneOf<T extends string>(choices: readonly T[], key: string, text: string): T {
  const choice = choices.find((known) => known === text);
  if (choice === undefined) throw new Complaint((say) => say.link.badValue(key, text, choices));
  return choice;
}

/** Throws a `Complaint`: a key that was skipped in silence could change who wins. */
export function parseLink(text: string): Link<TypedRules, Record<"a" | "b", string>> {
  const fields = new URLSearchParams(text.replaceAll("+", "%2B")); // as in 10^100+7
  const get = (key: string, otherwise: string): string => fields.get(key) ?? otherwise;
  if (get("v", "1") !== "1") throw new Complaint((say) => say.link.badVersion(get("v", "")));
  for (const key of fields.keys()) {
    if (!keys.includes(key)) throw new Complaint((say) => say.link.unknownKey(key));
    if (!repeatable.includes(key) && fields.getAll(key).length > 1) {
      throw new Complaint((say) => say.link.repeatedKey(key));
    }
  }
  if (fields.has("a") !== fields.has("b")) throw new Complaint((say) => say.link.oneHeap);
  const shown = get("show", "").split(",").filter(Boolean);
  return {
    rules: {
      k: get("k", "0"),
      s: get("s", "1"),
      misere: oneOf(["0", "1"], "misere", get("misere", "0")) === "1",
      steps: fields.getAll("step"),
      rays: fields.getAll("ray"),
    },
    position: { a: get("a", "15"), b: get("b", "11") },
    view: oneOf(views, "view", get("view", "play")),
    shown: shown.map((name) => oneOf(overlays, "show", name)),
    opponent: oneOf(opponents, "opponent", get("opponent", "perfect")),
    computerFirst: oneOf(["you", "computer"], "first", get("first", "you")) === "computer",
  };
}
