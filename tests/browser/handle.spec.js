import { readFileSync } from "node:fs";
import { expect, jsonLines, printedBy, test } from "./support.js";

test.beforeEach(async ({ page }) => {
  await page.goto("/blank.html");
  await page.evaluate(async () => {
    const { default: init, Game } = await import("/find_your_dogs.js");
    await init();
    window.Game = Game;
    window.thrown = (action) => {
      try {
        action();
        return "nothing";
      } catch (error) {
        return `${error.constructor.name}: ${error.message}`;
      }
    };
  });
});

test("1,000 seeded hunts go the same way natively and in wasm", async ({ page }) => {
  const native = printedBy("examples/transcripts");
  const replayed = await page.evaluate((lines) => {
    const hunts = lines
      .trim()
      .split("\n")
      .map((line) => {
        const { settings, turns } = JSON.parse(line);
        const game = new Game(settings);
        const played = turns.map(({ move }) => (move ? game[move.action](move.state) : game.turn()));
        return JSON.stringify({ settings: game.settings(), turns: played, save: game.save(), reset: game.reset() });
      });
    return hunts.join("\n");
  }, native);
  const hunts = jsonLines(replayed);
  expect(hunts).toHaveLength(1000);
  expect(hunts).toEqual(jsonLines(native));
});

test("stored saves open in wasm", async ({ page }) => {
  for (const { save, settings, status } of jsonLines(readFileSync("tests/samples/saves-v1.jsonl", "utf8"))) {
    const opened = await page.evaluate((code) => [Game.load(code).settings(), Game.load(code).turn().status], save);
    expect(opened).toEqual([settings, status]);
  }
});

test("results are plain data, and settings deal the same hunt again", async ({ page }) => {
  const [results, asJson, again] = await page.evaluate(() => {
    const game = new Game();
    game.playAgain();
    const results = { settings: game.settings(), quit: game.quit(), log: game.log(), notes: game.notes() };
    return [results, JSON.parse(JSON.stringify(results)), new Game(game.settings()).quit()];
  });
  expect(results).toStrictEqual(asJson);
  expect(results.settings).toMatchObject({ preset: "classic", start: null, coach: "always", trace: false });
  expect(results.log.map((turn) => [turn.event, turn.rules])).toEqual([
    ["started", results.settings.rules],
    ["quit", undefined],
  ]);
  expect(again).toEqual(results.quit);
});

test("a seed may be a number, and a state may be a name", async ({ page }) => {
  const saves = await page.evaluate(() =>
    [
      [42, 4],
      ["42", " qld "],
      [42n, "QUEENSLAND"],
      [" 42\r\n", "4"],
    ].map(([seed, state]) => {
      const game = new Game({ seed, start: { player: "WA", dogs: 5, jarnaby: "act" } });
      return game.fly(state).event + game.save();
    }),
  );
  expect(new Set(saves).size).toBe(1);
  expect(saves[0]).toMatch(/^flewfyd1-/);
});

test("a bad option is an error that names it", async ({ page }) => {
  for (const [options, cause] of [
    [{ sede: 1 }, 'Unknown option "sede"'],
    [{ rules: { callToWin: 1 } }, 'rules: Unknown option "callToWin"'],
    [{ rules: { callsToWin: 6 } }, "callsToWin: Expected a whole number from 1 to 5"],
    [{ rules: { moveLimit: 2.5 } }, "moveLimit: Expected text or a whole number, not 2.5"],
    [{ rules: { routes: [[1, 2]] } }, "routes: The routes must join all eight states"],
    [{ rules: { routes: [[1, 2, 3]] } }, "routes: Expected a list of two"],
    [{ rules: { routes: Array(57).fill([1, 2]) } }, "the limit is 56"],
    [{ start: { player: 1, dogs: 2 } }, 'start: "jarnaby" is missing'],
    [{ names: { dogs: ["Rex"] } }, "names: dogs: Expected a list of two"],
    [{ names: { villain: "x".repeat(25) } }, "villain: Expected a name of 1 to 24 characters"],
    [{ seed: "x".repeat(65) }, "seed: Expected a seed of 1 to 64 characters"],
    [{ seed: "x".repeat(5000) }, "seed: The text is too long"],
    [{ coach: "never" }, "coach: Expected one of always, after"],
    [{ trace: "yes" }, "trace: Expected true or false"],
    ["week-3", "Expected an object of options"],
  ]) {
    expect(await page.evaluate((options) => thrown(() => new Game(options)), options)).toContain(cause);
  }
});

test("after junk is passed to everything, a legal move still works", async ({ page }) => {
  const outcome = await page.evaluate(() => {
    const explode = () => {
      throw new TypeError("boom");
    };
    const junk = [
      ...[undefined, null, true, 0, 9, -1, 4.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 32 + 4, 10n ** 40n],
      ...["", " ", "\ud800", "4 4", "x".repeat(5_000_000), Symbol("4"), [], [4], {}, Object.create(null), () => 4],
      ...[
        { toString: explode, valueOf: explode },
        new Proxy({}, { get: explode, ownKeys: explode }),
        new Array(2 ** 31),
      ],
    ];
    const game = new Game({ seed: 1, start: "1,5,6" });
    const before = game.save();
    const refusals = new Set();
    const others = new Set();
    const kind = (action) => thrown(action).split(":")[0];
    for (const value of junk) {
      for (const action of [() => game.fly(value), () => game.call(value), () => Game.load(value)])
        refusals.add(kind(action));
      const spare = new Game();
      for (const method of ["turn", "log", "notes", "settings", "save", "reset", "playAgain", "quit"])
        spare[method](value);
      for (const method of ["think", "rewind", "odds", "advice", "hint", "review"])
        others.add(kind(() => spare[method](value)));
      const nested = [value, { rules: { routes: value } }, { rules: { routes: [value] } }, { names: { dogs: value } }];
      for (const key of ["seed", "preset", "rules", "start", "names", "coach", "trace"]) nested.push({ [key]: value });
      for (const options of nested) others.add(kind(() => new Game(options)));
    }
    return {
      refusals: [...refusals],
      others: [...others].sort(),
      same: game.save() === before,
      event: game.fly(4).event,
    };
  });
  expect(outcome).toEqual({ refusals: ["Error"], others: ["Error", "nothing"], same: true, event: "flew" });
});

test("a move after the end throws, and the game goes on", async ({ page }) => {
  const outcome = await page.evaluate(() => {
    const game = new Game();
    game.quit();
    return [thrown(() => game.fly(1)), thrown(() => game.quit()), game.turn().event, game.reset().event];
  });
  expect(outcome).toEqual([
    expect.stringContaining("hunt is over"),
    expect.stringContaining("hunt is over"),
    "quit",
    "started",
  ]);
});

test("the coach's results have their documented shapes", async ({ page }) => {
  const results = await page.evaluate(() => {
    const game = new Game({ seed: 1, start: "1,5,6", preset: "careful" });
    const early = [game.think(0), thrown(() => game.review()), game.odds()[4], game.advice()[0], game.think(0)];
    game.fly(4);
    game.quit();
    return [...early, game.review(), game.advice(), game.hint()];
  });
  const number = expect.any(Number);
  const move = { action: "fly", state: expect.any(Number) };
  const step = { move, location: 1, best: move, grade: expect.any(String), winLost: number, movesLost: number };
  expect(results).toEqual([
    "working",
    "Error: The hunt is not over yet.",
    { state: 5, dogs: 1 / 3, jarnaby: 1 / 3 },
    { ...move, win: number, expectedMoves: number },
    "ready",
    {
      score: 0,
      accuracy: 0,
      assisted: true,
      par: number,
      parWon: true,
      steps: [{ ...step, mistake: null, reason: null, odds: expect.any(Array), truth: { dogs: 5, jarnaby: 6 } }],
    },
    [],
    null,
  ]);
});

test("only trace logs the hidden positions", async ({ page }) => {
  const lines = await page.evaluate(() => {
    const lines = [];
    console.log = (...parts) => lines.push(parts.at(-1));
    for (const trace of [undefined, true]) new Game({ seed: "%c", start: "1,5,6", trace }).fly(4);
    return lines;
  });
  expect(lines).toEqual([
    expect.stringContaining("seed %c, move 0: player WA, dogs NSW, Jarnaby ACT"),
    expect.stringContaining("move 1: player QLD, dogs NSW, Jarnaby ACT"),
  ]);
});

test("the class's types leave nothing as any", () => {
  const types = /export class Game \{.*?\n\}/s.exec(readFileSync("dist/find_your_dogs.d.ts", "utf8"))[0];
  expect(types).toContain("constructor(options?: Options)");
  expect(types).not.toMatch(/: any\b/);
});
