// The page and the command line play one game.
import {
  button,
  element,
  expect,
  HUNT,
  jsonLines,
  open,
  openReview,
  press,
  printedBy,
  reach,
  saveOf,
  skipGuide,
  test,
} from "./support.js";

const terminal = (flags, input) => printedBy("find-your-dogs", flags, input);
const logOf = (page) => element(page).evaluate(({ game }) => game.log());

test("the page's links replay in the terminal", async ({ page }) => {
  await reach(page, "won");
  const log = await logOf(page);
  const shared = async () => {
    await button(page, "Share").click();
    await expect(page.getByRole("textbox")).toHaveValue(/save=/);
    const link = await page.getByRole("textbox").inputValue();
    await button(page, "Close").click();
    return jsonLines(terminal(["replay", link, "--json"]));
  };
  expect(await shared()).toEqual([log[0]]);
  await openReview(page);
  expect(await shared()).toEqual(log);
});

test("the terminal's address opens in the page", async ({ page }) => {
  const printed = terminal(["--seed", "Wéek 3", "--start", "1,5,6", "--villain", "Ned"], "y\nf 4\nc 5\nq\nn\n");
  const [address, code] = printed.match(/index\.html\?save=(.*)&review/);
  await open(page, `/${address}`);
  await button(page, "Try again from here").waitFor();
  expect(await saveOf(page)).toBe(code);
  expect(await logOf(page)).toEqual(jsonLines(terminal(["replay", code, "--json"])));
});

test("both tell a hunt in the same sentences", async ({ page }) => {
  await skipGuide(page);
  await open(page, HUNT);
  const spoken = [];
  for (const keys of ["f4", "c5", "c1", "f2", "f6", "c2", "c2"]) {
    await press(page, keys);
    spoken.push(await page.getByRole("status").textContent());
  }
  expect(spoken.join()).toMatch(/dazed.*Deported/);
  const told = terminal(["replay", await saveOf(page)]);
  // The terminal lists routes by number and abbreviation, which is what its player types.
  const sentences = spoken.flatMap((turn) => turn.split(/(?<=[.!]) /)).filter((one) => !one.includes("with routes"));
  expect(sentences.filter((sentence) => !told.includes(sentence))).toEqual([]);
});
