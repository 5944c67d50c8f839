// Keeps the address and the page in step, both ways.
import { computed, effect } from "@preact/signals";
import { command, readNumber, readRules } from "./command";
import { shown, view } from "./display";
import { formatLink, parseLink } from "./link";
import * as match from "./match";

const link = computed(() => {
  // A finished game is shared by its start: two empty heaps would leave nothing to play.
  const played = match.over.value ? 0 : match.moves.value.length;
  return formatLink({
    rules: match.rules.value,
    position: (played === 0 ? match.opening : match.current).value.position,
    view: view.value,
    shown: shown.value,
    opponent: match.opponent.value,
    computerFirst: match.playerAfter(played) === "computer",
  });
});

export const shareableAddress = (): string => new URL(`#${link.value}`, location.href).href;

function openAddress(): Promise<void> {
  return command("address", async (ask) => {
    const wanted = parseLink(location.hash.slice(1));
    const start = await match.prepareGame(ask, await readRules(ask, wanted.rules), {
      a: await readNumber(ask, "a", wanted.position.a),
      b: await readNumber(ask, "b", wanted.position.b),
    });
    return () => {
      view.value = wanted.view;
      shown.value = wanted.shown;
      match.opponent.value = wanted.opponent;
      match.computerFirst.value = wanted.computerFirst;
      start();
    };
  });
}

/** Resolves once the first address has been opened or refused. */
export function followAddress(): Promise<void> {
  addEventListener("hashchange", () => void openAddress());
  // Only a change is written, so a bad address stays where it can be corrected.
  let written = link.value;
  effect(() => {
    if (link.value !== written) history.replaceState(null, "", `#${(written = link.value)}`);
  });
  return openAddress();
}
