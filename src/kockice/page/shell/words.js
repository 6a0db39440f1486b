/** The page's sentences, from the same Fluent catalogues as the terminal's. */

import { FluentBundle, FluentResource } from "../vendor/fluent/index.js";
import { recall, remember } from "./device.js";
import { Store } from "./store.js";

/** Each language by its own name for itself. */
export const LANGUAGES = { "sr-Latn": "Srpski", "sr-Cyrl": "Српски", en: "English" };

export const language = new Store(recall("language", browserLanguage()));
document.documentElement.lang = language.value;
/** The language last chosen, whose words may still be on their way. */
let wanted = language.value;

/** @type {Set<string>} */
const topics = new Set();
/** @type {Map<string, Promise<void>>} */
const asked = new Map();
/** @type {Record<string, FluentBundle>} */
const bundles = Object.fromEntries(
  Object.keys(LANGUAGES).map((tag) => [tag, new FluentBundle(tag, { useIsolating: false })]),
);

/**
 * The sentence of a message whose topic is loaded.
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

/** @param {string} topic */
export async function loadWords(topic) {
  topics.add(topic);
  await Promise.all([fetchTopic(language.value, topic), fetchTopic(wanted, topic)]);
  await fetchTopic(language.value, topic);
}

/** Change the language, once every topic in use has arrived in it. @param {string} tag */
export async function speak(tag) {
  wanted = tag;
  await Promise.all([...topics].map((topic) => fetchTopic(tag, topic)));
  if (tag !== wanted) return;
  remember("language", tag);
  document.documentElement.lang = tag;
  language.set(tag);
}

/**
 * @param {string} tag
 * @param {string} topic
 */
function fetchTopic(tag, topic) {
  const { words = "/api/words/{}" } = document.documentElement.dataset;
  const path = words.replace("{}", `${tag}/${topic}`);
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
  const tag = navigator.languages.find((known) => /^(sr|hr|bs|cnr|sh|en)\b/i.test(known)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /cyrl|^sr(?!.*latn)/i.test(tag) ? "sr-Cyrl" : "sr-Latn";
}
