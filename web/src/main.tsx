import { type JSX, render } from "preact";
import { stopWork, working } from "./engine/engine";
import { LineView } from "./line/LineView";
import { Button, IconButton } from "./parts/controls";
import { copyResult, Header } from "./parts/Header";
import { RulesCard } from "./parts/RulesCard";
import { GameCard } from "./play/GameCard";
import { PlayView } from "./play/PlayView";
import { SieveView } from "./sieve/SieveView";
import { followAddress } from "./state/address";
import { view } from "./state/display";
import { announcements, problem } from "./state/messages";
import { words } from "./state/preferences";

function Toasts(): JSX.Element {
  const say = words.value;
  return (
    <div class="toasts">
      {problem.value?.place === "address" && (
        <div class="toast problem">
          <p role="alert">
            <strong>{say.link.refused}</strong> {problem.value.complaint.phrase(say)}
          </p>
          <IconButton icon="close" label={say.dismiss} onClick={() => (problem.value = null)} />
        </div>
      )}
      {working.value && (
        <div class="toast">
          <i class="spinner" />
          <p role="status">{say.working}</p>
          <Button label={say.stop} onClick={stopWork} />
        </div>
      )}
      {copyResult.value && <p class="toast">{say[copyResult.value]}</p>}
    </div>
  );
}

function Announcements(): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function Page(): JSX.Element {
  const View = { play: PlayView, sieve: SieveView, line: LineView }[view.value];
  return (
    <>
      <Header />
      <main>
        <View />
        <div class="setup">
          {view.value === "play" && <GameCard />}
          <RulesCard />
        </div>
        <Toasts />
        <Announcements />
      </main>
    </>
  );
}

// A canvas does not repaint when its font arrives.
await document.fonts.load("1em Inter");
document.getElementById("unsupported")?.remove();
// Wait up to a second for the game in the link, so that the default game does not flash first.
await Promise.race([followAddress(), new Promise((resolve) => setTimeout(resolve, 1000))]);
render(<Page />, document.body.appendChild(document.createElement("div")));
