// What belongs to the reader and not to a link: the language and the theme.
import { computed, effect, signal } from "@preact/signals";
import { english } from "../text/english";
import { chinese } from "../text/chinese";

// A browser may forbid storage; the choice then lasts as long as the page.
function recall(key: string): string | null {
  try {
    return localStorage.getItem(`wythoff.${key}`);
  } catch {
    return null;
  }
}

function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`wythoff.${key}`, value);
  } catch {
    return;
  }
}

const inChinese = signal((recall("language") ?? navigator.language).startsWith("zh"));
export const words = computed(() => (inChinese.value ? chinese : english));

export function switchLanguage(): void {
  inChinese.value = !inChinese.value;
  remember("language", words.value.code);
}

effect(() => {
  document.documentElement.lang = words.value.code;
  document.title = words.value.title;
});

export const dark = signal(false);

function setDark(on: boolean): void {
  // The style sheet changes first, because a canvas reads its colours when the signal changes.
  document.documentElement.dataset.theme = on ? "dark" : "light";
  dark.value = on;
}

export function switchTheme(): void {
  setDark(!dark.value);
  remember("theme", dark.value ? "dark" : "light");
}

const system = matchMedia("(prefers-color-scheme: dark)");
system.onchange = () => {
  const chosen = recall("theme");
  setDark(chosen ? chosen === "dark" : system.matches);
};
system.dispatchEvent(new Event("change"));
