// A stand-in learning platform. scorm-again checks each call, and the rest is what Moodle 4.3 was seen to do.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { test as base, download, open } from "./pages.js";

const RUNTIME = readFileSync("node_modules/scorm-again/dist/scorm12.js", "utf8");
const ALLOWED = {
  "cmi.suspend_data": /^[\w.:-]{0,4096}$/,
  "cmi.core.lesson_location": /^.{0,255}$/,
  "cmi.core.session_time": /^\d\d:[0-5]\d:[0-5]\d$/,
  "cmi.core.exit": /^(suspend)?$/,
  "cmi.core.lesson_status": /^(browsed|incomplete|completed)$/,
  "cmi.core.score.min": /^0?$/,
  "cmi.core.score.max": /^(100)?$/,
  "cmi.core.score.raw": /^(100|\d?\d?)$/,
  "cmi.interactions.N.id": /^[\w-]{1,255}$/,
  "cmi.interactions.N.type": /^(fill-in|likert)$/,
  "cmi.interactions.N.student_response": /^.{0,255}$/,
  "cmi.interactions.N.result": /^(correct|wrong|neutral|unanticipated|\d+)$/,
  "cmi.comments": /^.{0,4096}$/,
};

/** Runs in the platform's page. Only what reaches `server` outlives it. `failing` names a call that is to fail. */
function startPlatform([cmi, mayReopen]) {
  const server = { ...cmi, core: { ...cmi.core, score: { raw: "", ...cmi.core?.score } } };
  const placeOf = (name) => {
    const [, ...path] = name.split(".");
    return [path.slice(0, -1).reduce((part, key) => (part[key] ??= {}), server), path.at(-1)];
  };
  const set = new Map();
  const tried = new Map();
  let runtime;
  const begin = () => {
    runtime = new Scorm12API({ logLevel: 5 });
    const { session_time, exit, ...core } = server.core;
    runtime.loadFromJSON({ cmi: { ...server, core } });
  };
  const send = () => {
    const isDown = window.failing === "LMSCommit";
    for (const [name, value] of set) {
      const [part, key] = placeOf(name);
      // A value is sent only if it differs from the last that was tried, whether or not that arrived.
      // Scores are compared as numbers.
      const read = name.includes("score") ? Number.parseFloat : String;
      const hasChanged = !Object.is(read(value), read(tried.get(name) ?? part[key]));
      if (hasChanged && !isDown && navigator.onLine) part[key] = value;
      tried.set(name, value);
    }
    // Offline, it tries a beacon, and answers that all is well.
    return !isDown;
  };
  const effects = {
    // Each write to the comments is added to them.
    LMSSetValue: (name, value) =>
      set.set(name, name === "cmi.comments" ? (set.get(name) ?? server.comments ?? "") + value : value),
    LMSCommit: send,
    LMSFinish() {
      const status = set.get("cmi.core.lesson_status") ?? server.core.lesson_status;
      if (!status || status === "not attempted") set.set("cmi.core.lesson_status", "completed");
      const isSent = send();
      if (mayReopen) begin();
      return isSent;
    },
  };
  begin();
  Object.assign(window, { server, calls: [], API: {} });
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    API[name] = (...values) => {
      const answer = window.failing === name && name !== "LMSCommit" ? "false" : runtime[name](...values);
      calls.push({ name, values, error: runtime.LMSGetLastError() });
      return answer === "true" && effects[name] && !effects[name](...values) ? "false" : answer;
    };
  }
}

/** What real platforms need, and the runtime lets through. */
function expectStrictlyValid(calls) {
  const names = calls.map(({ name }) => `${name} `).join("");
  expect(names).toMatch(/^(LMSInitialize (LMS(GetValue|SetValue|Commit) )*(LMSFinish |$))+$/);
  const isBad = ({ name, error, values }) =>
    (error !== "0" && name !== "LMSInitialize") || values.some((value) => typeof value !== "string");
  expect(calls.filter(isBad)).toEqual([]);
  const writes = calls.filter(({ name }) => name === "LMSSetValue").map(({ values }) => values);
  expect(writes.filter(([name, value]) => !ALLOWED[name.replace(/\d+/, "N")].test(value))).toEqual([]);
}

/** A course in one tab. */
export function courseIn(page, files) {
  const course = {
    game: page.frameLocator("iframe"),
    /** Whether a package may start again after it has finished, without the platform's page being loaded anew. */
    mayReopen: false,
    async install(settings, assignment = "Week 3") {
      await open(page, `/teach.html?${new URLSearchParams({ assignment })}&${settings}`);
      const zip = unzipSync(readFileSync(await download(page, "Download SCORM package")));
      for (const [name, bytes] of Object.entries(zip)) files.set(`/sco/${name}`, Buffer.from(bytes));
      return zip;
    },
    async start(cmi = {}) {
      await page.goto("/platform.html");
      await page.evaluate(startPlatform, [cmi, course.mayReopen]);
    },
    async launch(cmi, query = "") {
      await course.start(cmi);
      const frame = `<iframe src="/sco/index.html${query}" width="900" height="600"></iframe>`;
      await page.evaluate((frame) => document.body.insertAdjacentHTML("beforeend", frame), frame);
      await course.game.locator(".game:not([aria-busy]), main > article").waitFor();
    },
    fail: (name) => page.evaluate((failing) => void Object.assign(window, { failing }), name),
    calls: () => page.evaluate(() => calls),
    /** What its reports would show. */
    reported: () => page.evaluate(() => ({ interactions: server.interactions, comments: server.comments })),
    /** What the platform would hand to the next attempt. */
    async record() {
      expectStrictlyValid(await course.calls());
      const { suspend_data, core } = await page.evaluate(() => server);
      const { lesson_status, lesson_location, score } = core;
      return { suspend_data, core: { lesson_status, lesson_location, score } };
    },
  };
  return course;
}

export const test = base.extend({
  async course({ page, files }, use) {
    files.set("/runtime.js", RUNTIME);
    files.set("/platform.html", '<!doctype html><title>Platform</title><script src="/runtime.js"></script><body>');
    await use(courseIn(page, files));
  },
});

export const graded = (lesson_status, raw) => ({
  core: { lesson_status, score: raw ? { raw, min: "0", max: "100" } : { raw: "" } },
});
