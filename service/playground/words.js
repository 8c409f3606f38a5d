// The page's own words, in the reader's language. The server's sentences come in the same one.

/** @import english from "./words/en.js" */

export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  pt: "Português",
  ru: "Русский",
  zh: "中文",
};

const STORED = "arbiter-language";

function chooseLanguage() {
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    localStorage.getItem(STORED),
    ...navigator.languages,
  ];
  return (
    wishes.map((tag) => tag?.toLowerCase().split("-")[0] ?? "").find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en"
  );
}

/** A page that states its language, as the API docs do, keeps it. */
export const language = (document.documentElement.lang ||= chooseLanguage());

/** @type {typeof english} */
export const words = (await import(`./words/${language}.js`)).default;

/**
 * Opens the same game in another language.
 * @param {string} code
 */
export function switchLanguage(code) {
  localStorage.setItem(STORED, code);
  location.replace(`?lang=${code}${location.hash}`);
}

/**
 * Puts values in the place of a sentence's `{names}`.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Words each element that names its text in `data-words`, or its label in `data-label`. */
export function translatePage() {
  const byName = new Map(Object.entries(words));
  for (const node of document.querySelectorAll("[data-words]")) {
    node.textContent = String(byName.get(node.getAttribute("data-words") ?? ""));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = String(byName.get(node.getAttribute("data-label") ?? ""));
  }
}
