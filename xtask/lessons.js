// Makes a page for students of each lesson in docs/lessons, and if asked, one with the answers for the teacher.
import { readdirSync, readFileSync } from "node:fs";
import { marked } from "marked";
import { paperMap } from "../course/paper-map.js";
import { Setup } from "../pkg/find_your_dogs.js";
import { STATES } from "../www/map/geography.js";
import { CODES } from "../www/screens/codes.js";

/** A live question, as in `<!-- ask dogs after f2 c3 -->`. */
const ASK = /<!-- ask ([\w-]+)(?: after ([\w ]+))? -->/g;
/** The questions after this give away the answers before it. */
const TURN_OVER = "<!-- turn over -->";
const HUNT = /Keep this hunt open beside the questions:\s+```text\n(\S+)\n```/;
/** Where the docs' links lead on the site. Any other is left as plain text. @type {Record<string, string>} */
const ON_THE_SITE = {
  "../../examples/starter_bot.py": "starter_bot.py",
  "../bots.md#the-workshop": "workshop.html",
  "../bots.md#the-protocol": "#the-protocol",
};

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** The blanks of each page, by its file's name. The engine must have been started. @param {boolean} hasAnswers */
export function lessonPages(hasAnswers) {
  const lessons = readdirSync("docs/lessons").map((file) => pagesOf(file.replace(".md", "")));
  return Object.fromEntries(
    lessons.flatMap(([forStudents, answers]) => (hasAnswers ? [forStudents, answers] : [forStudents])),
  );
}

/** @param {string} name */
function pagesOf(name) {
  const [opening, briefing, questions, answers] = read(`docs/lessons/${name}.md`).split(/^(?=## )/m);
  const [heading, ...aim] = opening.split("\n");
  const title = heading.replace("# ", "");
  const page = `lesson-${name}.html`;
  const query = HUNT.exec(briefing)?.[1];
  const forStudents = [
    '<p class="on-paper name">Name:</p>',
    asHtml(query ? briefing.replace(HUNT, huntLink(query)) : briefing),
    query ? paperMap(huntOf(query).settings().rules.routes) : "",
    `<div class="questions">${questionsOf(questions).replace(ASK, (_, ask, moves) => live(String(query), ask, moves))}</div>`,
    query ? "" : `<div id="the-protocol">${asHtml(protocol())}</div>`,
  ];
  const forTeachers = asHtml(
    [aim.join("\n").replace(`\`${page}\` on your site`, `[the students' page](${page})`), questions, answers].join(""),
  );
  return [
    [page, { title, text: forStudents.join(""), home: '<a href="index.html">Find Your <em>Dogs</em></a>' }],
    [
      `lesson-${name}-answers.html`,
      { title: `${title}, with answers`, text: forTeachers, home: '<a href="teach.html">For <em>teachers</em></a>' },
    ],
  ];
}

/** Those that give answers away are folded on screen, and start a new sheet on paper. @param {string} markdown */
function questionsOf(markdown) {
  const [first, later] = markdown.split(TURN_OVER);
  if (!later) return asHtml(first);
  const folded = `<details><summary>Answer those first, and then open the last questions</summary>${asHtml(later)}</details>`;
  return `${asHtml(first)}<p class="on-paper">Answer those first, and then turn over.</p>${folded}`;
}

function protocol() {
  return String(
    read("docs/bots.md")
      .split(/^(?=## )/m)
      .find((section) => section.startsWith("## The protocol")),
  );
}

/** @param {string} markdown */
function asHtml(markdown) {
  const linked = markdown.replace(/\[([^\]]+)\]\((\S*?\.(?:md|py)\S*?)\)/g, (_, text, address) =>
    ON_THE_SITE[address] ? `[${text}](${ON_THE_SITE[address]})` : text,
  );
  const page = marked.parse(linked, { async: false }).replaceAll("<p>On screen, ", '<p class="on-screen">On screen, ');
  return page.replace(/(?<=>)[^<]+/g, keepingCodes);
}

/** Keeps a browser's translator off the states' codes. @param {string} text */
const keepingCodes = (text) => text.replace(CODES, '<span translate="no">$1</span>');

/** @param {string} query */
function huntLink(query) {
  const link = `<a href="index.html${query.replaceAll("&", "&amp;")}&amp;go" target="_blank">Open this lesson's hunt</a>`;
  return `<p class="on-screen">${link}, and keep it beside the questions.</p>`;
}

/** @param {string} query */
const huntOf = (query) => new Setup([...new URLSearchParams(query)]).deal();

/** The question for a screen, and its clues for paper. @param {string} query @param {string} ask @param {string} [moves] */
function live(query, ask, moves = "") {
  const game = huntOf(query);
  for (const [verb, state] of moves.split(" ").filter(Boolean)) game[verb === "f" ? "fly" : "call"](Number(state));
  const save = game.save();
  const { refusal } = new Setup(Object.entries({ save, ask })).question();
  if (refusal) throw new Error(`A lesson can't ask "${ask}" after "${moves}": ${refusal.key}`);
  const clues = game.log().map(({ status: { location, barking, music }, event }) => {
    const where = `${event === "good-call" ? "After the call, in" : "In"} ${STATES[Number(location) - 1].abbreviation}`;
    return `${where}: ${barking ? "barking" : "no barking"}, ${music ? "music" : "no music"}.`;
  });
  const fallback = `<a href="index.html?save=${save}&amp;ask=${ask}&amp;go">Open this question</a>`;
  return `<p class="on-paper clues">${keepingCodes(clues.join(" "))}</p><find-your-dogs class="on-screen" save="${save}" ask="${ask}">${fallback}</find-your-dogs>`;
}
