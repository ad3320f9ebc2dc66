import { readFileSync } from "node:fs";
import { checkCompanion, checkSharedCode, passJunk } from "../../../../tests/browser/support/companion.js";
import {
  button,
  deafen,
  expect,
  open,
  printedBy,
  reload,
  said,
  tabTo,
  test,
} from "../../../../tests/browser/support.js";

const HOME = "/ark/?seed=a";
const animal = (page, species) => page.getByRole("button", { name: new RegExp(`${species} ?, (wild|tame)`, "i") });

async function meet(page, species, name) {
  if (await button(page, "Back").isVisible()) await button(page, "Back").click();
  await animal(page, species).click();
  if (name === undefined) return;
  await page.getByLabel("Its name").fill(name);
  await button(page, "Name it").click();
}

const ARK = {
  game: "ark",
  address: "?seed=a",
  async begin(page) {
    await meet(page, "cat", "Mog");
    await button(page, "Eat").click();
  },
  expectBegun: (page) => expect(page.locator(".stage")).toHaveText(/Mog.*5 kg/),
  goOn: (page) => meet(page, "dog", "Rex"),
  async finish(page) {
    await meet(page, "dog", "Rex");
    await button(page, "Quit").click();
    await expect(animal(page, "dog")).toHaveAccessibleName(/^Rex/);
  },
  async *screens(page) {
    yield "welcome";
    await button(page, "Meet the animals").click();
    yield "deck";
    await meet(page, "dog", "");
    yield "bad name";
    await meet(page, "dog", "W".repeat(30));
    await button(page, "Come here").click();
    yield "longest message";
    await button(page, "Quit").click();
    yield "goodbye";
    await button(page, "Start afresh").click();
    yield "afresh";
  },
};
checkCompanion(ARK);
checkSharedCode(ARK);

test("a sleeping tab neither rolls the ark back nor undoes Start afresh", async ({ page, context }) => {
  await deafen(page);
  await meet(await open(page, HOME), "cat", "Mog");
  const other = await open(await context.newPage(), HOME);
  await meet(other, "dog", "Rex");
  // The first press only catches up.
  for (const _ of [1, 2]) await button(page, "Eat").press("Enter");
  await expect(animal(await open(await context.newPage(), HOME), "dog")).toHaveAccessibleName(/^Rex/);

  for (const name of ["Quit", "Start afresh"]) await button(other, name).click();
  await other.locator("[data-do=afresh]").click();
  await button(page, "Eat").press("Enter");
  await expect(page.getByLabel("Its name")).toHaveValue("");
  await expect((await open(await context.newPage(), HOME)).locator(".berths")).not.toContainText(/Mog|Rex/);
});

test("a half-typed name outlasts catching up", async ({ page, context }) => {
  await meet(await open(page, HOME), "cat");
  await page.getByLabel("Its name").fill("Tom");
  await meet(await open(await context.newPage(), HOME), "dog", "Rex");
  await expect(page.locator(".caption")).toContainText("Caught up");
  await expect(page.getByLabel("Its name")).toHaveValue("Tom");
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("each animal is offered only its own actions, and each of those moves and sounds", async ({ page }) => {
    await page.addInitScript(() => {
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
      addEventListener("animationstart", ({ target }) => target.closest(".show") && window.moves++);
    });
    await open(page, HOME);
    await button(page, "Sound").click();
    await expect(page.getByRole("list", { name: "The animals" }).getByRole("button")).toHaveCount(7);
    for (const species of ["tiger", "wolf", "bear", "bird", "cat", "dog", "horse"]) {
      const isWild = ["tiger", "wolf", "bear"].includes(species);
      await meet(page, species, isWild ? undefined : "Pip");
      const actions = page.locator(".actions button");
      await expect(actions).toHaveText(
        isWild ? ["Make a sound", "Hunt"] : ["Make a sound", "Talk", "Come here", "Eat"],
      );
      for (const action of await actions.all()) {
        await page.evaluate(() => Object.assign(window, { notes: 0, moves: 0 }) && 0);
        await action.click();
        await page.waitForFunction(() => window.notes > 0 && window.moves > 0);
      }
    }
  });
});

test("it is played by keyboard and live region alone, and a held key feeds once", async ({ page }) => {
  await open(page, HOME);
  await tabTo(animal(page, "horse"));
  await page.keyboard.press("Enter");
  await expect(said(page)).toHaveText("The horse is tame, and would like a name.");
  await expect(button(page, "Eat")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await page.keyboard.type("Clover\n");
  await tabTo(button(page, "Eat"));
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expect(said(page)).toHaveText(/^Clover crunches.*It now weighs 451 kg\.$/);
  await expect(button(page, "Eat")).toBeFocused();
});

test("every quick press of Eat feeds, but a double click doesn't fall through to it", async ({ page }) => {
  await meet(await open(page, HOME), "cat", "Mog");
  await button(page, "Eat").click({ clickCount: 10 });
  await expect(said(page)).toHaveText(/14 kg/);
  await button(page, "Rename").click();
  await button(page, "Name it").dblclick();
  await expect(said(page)).toHaveText(/called Mog/);
});

test("Cancel and Escape keep the old name", async ({ page }) => {
  await meet(await open(page, HOME), "cat", "Mog");
  for (const cancel of [() => button(page, "Cancel").click(), () => page.keyboard.press("Escape")]) {
    await button(page, "Rename").click();
    await page.getByLabel("Its name").fill("Rex");
    await cancel();
    await expect(button(page, "Rename")).toBeFocused();
    await expect(page.locator(".plate")).toHaveText(/Mog/);
  }
});

test("a bad name is explained and left to mend, and a name stays text", async ({ page }) => {
  await meet(await open(page, HOME), "cat", "  ");
  await expect(page.locator(".message")).toHaveText("A name can't be empty or invisible.");
  await meet(page, "cat", "x".repeat(31));
  await expect(page.locator(".message")).toHaveText(/too long: the limit is 30/);
  await expect(page.getByLabel("Its name")).toHaveValue("x".repeat(31));
  await meet(page, "cat", "<img src=x onerror=a()>");
  await reload(page);
  await expect(page.locator(".plate")).toHaveText("<img src=x onerror=a()> the cat, 4 kg");
  await button(page, "Rename").click();
  await page.keyboard.type("たま\n");
  await expect(said(page)).toHaveText("The cat is now called たま.");
  await button(page, "Rename").click();
  await page.keyboard.type("Rex!\n");
  await expect(said(page)).toHaveText("The cat is now called Rex!");
});

test("asking for a sound turns sound on, unless it was turned off", async ({ page }) => {
  await meet(await open(page, HOME), "tiger");
  await page.locator(".figure").click();
  await expect(said(page)).toHaveText(/ROAR/);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["Sound", "Make a sound"]) await button(page, name).click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
});

test("starting afresh asks first, and lasts", async ({ page, context }) => {
  await meet(await open(page, HOME), "cat", "Mog");
  for (const name of ["Quit", "Start afresh", "Keep them"]) await button(page, name).click();
  await expect(animal(page, "cat")).toHaveAccessibleName(/^Mog/);
  for (const name of ["Start afresh", "Yes, start afresh"]) await button(page, name).click();
  await expect(animal(await open(await context.newPage(), HOME), "cat")).toHaveAccessibleName(/^Cat ?, tame, 4 kg/);
});

test("1,000 seeded visits are the same natively and in wasm", async ({ page }) => {
  const printed = printedBy("examples/visits");
  await open(page, HOME);
  const agreeing = await page.evaluate(async (printed) => {
    const { default: init, Ark } = await import("./ark.js");
    await init();
    return printed
      .trim()
      .split("\n")
      .map(JSON.parse)
      .filter(({ seed, steps, save }) => {
        const ark = new Ark({ seed });
        const tell = (species, asked) => {
          try {
            return (asked === "name" ? ark.name(species, "Zoë") : ark.act(species, asked)).message;
          } catch (error) {
            return error.message;
          }
        };
        return steps.every(([species, asked, told]) => tell(species, asked) === told) && ark.save() === save;
      }).length;
  }, printed);
  expect(agreeing).toBe(1000);
});

test("the documented program runs, and the handle survives junk", async ({ page, files }) => {
  const program = /```js\n(.*?)```/s.exec(readFileSync("docs/ark.md", "utf8"))[1];
  files.set("/program.js", `${program}\nexport { ark, Ark, gained, species };`);
  await open(page, HOME);
  await page.evaluate(`window.passJunk = ${passJunk}; 0`);
  const outcome = await page.evaluate(async () => {
    const { ark, Ark, gained, species } = await import("/program.js");
    const faults = [
      ...window.passJunk(ark, ["constructor", "name", "act", "animals", "save"]),
      ...window.passJunk(Ark, ["load"]),
    ];
    return { faults, gained, species, after: ark.act(" CAT ", "Eat").gained };
  });
  expect(outcome).toEqual({ faults: [], gained: 1, species: "tiger", after: 1 });
});
