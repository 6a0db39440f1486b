/** The page's sentences, from the same Fluent catalogues as the terminal's. */

import { FluentBundle, FluentResource } from "../vendor/fluent/index.js";
import { recall, remember } from "./device.js";
import { FOLDER, IS_APP } from "./site.js";
import { Store } from "./store.js";

/** Each language's own name for itself, by its tag. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "");

export const language = new Store(recall("language", browserLanguage()));
document.documentElement.lang = language.value;
/** The language last chosen, whose words may still be on their way. */
let wanted = language.value;

/** @type {Set<string>} */
const subjects = new Set();
/** @type {Map<string, Promise<void>>} */
const asked = new Map();
/** @type {Record<string, FluentBundle>} */
const bundles = Object.fromEntries(
  Object.keys(LANGUAGES).map((tag) => [tag, new FluentBundle(tag, { useIsolating: false })]),
);

/**
 * The sentence of a message whose subject is loaded.
 * @param {string} id
 * @param {Record<string, string | number | Date>} [blanks]
 */
export function t(id, blanks) {
  const bundle = bundles[language.value];
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`No message ${id} in ${language.value}`);
  return bundle.formatPattern(pattern, blanks);
}

const locale = () => (language.value === "en" ? "en-GB" : language.value);

/** "Ana, Bojan and Cveta". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(locale()).format(items);
}

/**
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} how
 */
export function spellDate(date, how) {
  return date.toLocaleDateString(locale(), how);
}

/** @param {string} subject */
export async function loadWords(subject) {
  subjects.add(subject);
  await Promise.all([fetchSubject(language.value, subject), fetchSubject(wanted, subject)]);
  await fetchSubject(language.value, subject);
}

/** Change the language, once every subject in use has arrived in it. @param {string} tag */
export async function speak(tag) {
  wanted = tag;
  await Promise.all([...subjects].map((subject) => fetchSubject(tag, subject)));
  if (tag !== wanted) return;
  remember("language", tag);
  document.documentElement.lang = tag;
  language.set(tag);
}

/**
 * @param {string} tag
 * @param {string} subject
 */
function fetchSubject(tag, subject) {
  const path = IS_APP ? `${FOLDER}words/${tag}/${subject}.txt` : `/api/words/${tag}/${subject}`;
  async function load() {
    const answer = await fetch(path);
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}`);
    bundles[tag].addResource(new FluentResource(await answer.text()));
  }
  const loading = asked.get(path) ?? load();
  asked.set(path, loading);
  loading.catch(() => asked.delete(path));
  return loading;
}

/**
 * The first of the browser's languages that we speak. Bare Serbian is Cyrillic; Croatian, Bosnian
 * and Montenegrin get Serbian in Latin letters.
 */
function browserLanguage() {
  const tags = navigator.languages.map((tag) => {
    if (!/^(sr|hr|bs|cnr|sh)\b/i.test(tag)) return tag.split("-")[0].toLowerCase();
    return /cyrl|^sr(?!.*latn)/i.test(tag) ? "sr-Cyrl" : "sr-Latn";
  });
  return tags.find((tag) => tag in LANGUAGES) ?? "en";
}
