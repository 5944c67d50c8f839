import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { shareableAddress } from "../state/address";
import { view } from "../state/display";
import { announce } from "../state/messages";
import { dark, switchLanguage, switchTheme, words } from "../state/preferences";
import { Choice, IconButton } from "./controls";
import { crownPath } from "./crown";

export const copyResult = signal<"copied" | "copyByHand" | null>(null);

async function copyLink(): Promise<void> {
  let result: "copied" | "copyByHand" = "copied";
  try {
    await navigator.clipboard.writeText(shareableAddress());
  } catch {
    history.replaceState(null, "", shareableAddress());
    result = "copyByHand";
  }
  copyResult.value = result;
  announce((say) => say[result]);
  setTimeout(() => (copyResult.value = null), 2500);
}

export function Header(): JSX.Element {
  const say = words.value;
  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="12" />
          <path d={crownPath} />
        </svg>
        {say.title}
      </h1>
      <Choice
        name="views"
        legend={say.viewsLabel}
        labels={say.views}
        value={view.value}
        onChange={(chosen) => (view.value = chosen)}
      />
      <div class="tools">
        <button class="button" lang={say.otherLanguage.code} onClick={switchLanguage}>
          {say.otherLanguage.name}
        </button>
        <IconButton icon="theme" label={say.darkTheme} pressed={dark.value} onClick={switchTheme} />
        <IconButton
          icon={copyResult.value === "copied" ? "check" : "link"}
          label={say.copyLink}
          onClick={() => void copyLink()}
        />
      </div>
    </header>
  );
}
