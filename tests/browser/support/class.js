// Handing work in, and marking it.
import { printedBy } from "./native.js";
import { button } from "./pages.js";

/** From any screen of an activity, under this name or the remembered one. Returns the code. */
export async function handIn(page, name) {
  await page.getByRole("button", { name: /^(Results|Hunt \d+ of \d+)$/ }).click();
  if (name) await page.getByLabel("Your name").fill(name);
  await button(page, "Hand in").click();
  return page.getByLabel("Hand-in code").inputValue();
}

export const collected = (text) => JSON.parse(printedBy("find-your-dogs", ["collect", "--json", "-"], text));
