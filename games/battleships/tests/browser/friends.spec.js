// Matches through the real server, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  test as base,
  button,
  expect,
  expectAccessible,
  fireAway,
  HOME,
  open,
  pathOf,
  reload,
  said,
  shotsAt,
  square,
} from "./support.js";

const PROGRAM = pathOf("battleships");

async function serve(port) {
  const program = spawn(PROGRAM, ["serve", "--site", "dist", "--port", port]);
  const [line] = await once(program.stdout, "data");
  const stop = () => program.kill() && once(program, "exit");
  return { address: /127\.0\.0\.1:\d+/.exec(line)[0], stop };
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const { address, stop } = await serve("0");
    await use(address);
    await stop();
  },
  guest: async ({ visitor }, use) => use(await visitor()),
});

/** Returns the link to pass on. */
async function create(page, address, server = "") {
  await open(page, address);
  await button(page, "Play a friend").click();
  await page.getByLabel("Server").fill(server);
  await button(page, "Create a match").click();
  await expect(page.getByLabel("The link")).toHaveValue(/match=/);
  const link = await page.getByLabel("The link").inputValue();
  await button(page, "Close").click();
  return link;
}

async function begin(host, guest, server) {
  const link = await create(host, `http://${server}/battleships/?ships=3,2`);
  await open(guest, link);
  for (const page of [host, guest]) await button(page, "Ready").click();
  await expect(host.locator(".tip")).toHaveText("Your shot.");
  return link;
}

test("two browsers play, see both fleets, agree a rematch, and one leaves", async ({ page, guest, server }) => {
  await begin(page, guest, server);
  await square(guest, "A1").click({ force: true });
  await expect(guest.locator(".reply")).toHaveText("It is not your turn.");
  await Promise.all([page, guest].map(fireAway));
  const verdicts = await Promise.all([page, guest].map((each) => each.locator(".verdict h2").textContent()));
  expect(verdicts.sort()).toEqual(["Sunk!", "Victory!"]);
  for (const each of [page, guest]) await expect(each.locator(".boards .board .hull")).toHaveCount(4);

  await button(page, "Rematch").click();
  await expect(said(guest)).toHaveText("Your friend wants a rematch.");
  await button(guest, "Rematch").click();
  await expect(button(guest, "Ready")).toBeVisible();
  await button(guest, "Start screen").click();
  await button(guest, "Yes, leave").click();
  await expect(said(page)).toHaveText(/Jarnaby has sailed home before the first shot. Your friend has left/);
  await expect(page.locator(".ending .message")).toContainText("starts a new battle");
  await expect(button(page, "Rematch")).toBeHidden();
});

test("a reload and a closed tab rejoin, and a third is turned away", async ({
  page,
  context,
  guest,
  visitor,
  server,
}) => {
  const link = await begin(page, guest, server);
  await square(page, "B7").click();
  await reload(guest);
  await expect(shotsAt(guest, "yours")).toHaveCount(1);

  await page.close();
  await expect(guest.locator(".tip")).toHaveText(/lost the connection/);
  await square(guest, "C3").click();
  const third = await open(await visitor(), link);
  await expect(third.locator(".friend .fault")).toHaveText("This match already has two players.");
  await third.close();

  const back = await open(await context.newPage(), link);
  await expect(back.getByRole("button", { name: /^Rejoin/ })).toBeFocused();
  await button(back, "Join").click();
  await expect(back.locator(".reply")).toHaveText(/at C3/);
  await expect(square(back, "B7")).toHaveAccessibleName(/hit|miss/);
});

test("a connection that drops is made again", async ({ page, guest, server }) => {
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      send(message) {
        window.socket = this;
        super.send(message);
      }
    };
  });
  await begin(page, guest, server);
  await page.evaluate(() => window.socket.close());
  await expect(page.locator(".tip")).toHaveText(/connection is lost/);
  await expect(page.locator(".tip")).toHaveText("Your shot.");
  await expect(said(page)).toHaveText("Connected again. Your shot.");
  await square(page, "B7").click();
  await expect(shotsAt(guest, "yours")).toHaveCount(1);
});

test("a static host says that it has no server, takes an address, and plays a terminal", async ({ page, server }) => {
  await open(page, HOME);
  await button(page, "Play a friend").click();
  for (const [address, why] of [
    ["", /No Battleships server answers at 127.*serve/],
    ["two words", /not a server's address/],
  ]) {
    await page.getByLabel("Server").fill(address);
    await button(page, "Create a match").click();
    await expect(page.locator(".friend .fault")).toHaveText(why);
  }
  const terminal = spawn(PROGRAM, [
    "--role",
    "join",
    "--address",
    await create(page, `${HOME}&ships=4`, ` ${server} `),
  ]);
  const printed = terminal.stdout.toArray();
  terminal.stdin.end(
    `\n${[..."ABCDEFGHI"].flatMap((row) => [..."123456789"].map((column) => row + column)).join("\n")}\nn\n`,
  );
  await button(page, "Ready").click();
  await fireAway(page);
  const hasWon = (await page.locator(".verdict h2").textContent()) === "Victory!";
  expect((await printed).join("")).toContain(hasWon ? "The captain sank your whole fleet" : "You win!");
});

test("without a clipboard the link is shown, and a typed code joins", async ({ page, guest, server }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const link = await create(page, `http://${server}/battleships/`);
  await button(page, "Ready").click();
  await expectAccessible(page, "waiting");
  await button(page, "Invite").click();
  await expect(page.locator(".copied")).toHaveText("Copy it from the box.");
  await expectAccessible(page, "invitation");

  await open(guest, `http://${server}/battleships/`);
  await button(guest, "Play a friend").click();
  await guest.getByLabel("code").fill(` ${new URL(link).searchParams.get("match").toLowerCase()} `);
  await guest.keyboard.press("Enter");
  await expect(guest.locator(".tip")).toHaveText(/You play Jarnaby/);
  await expect(said(page)).toHaveText(/Your friend is here/);
});

test("a host who uses Join gets their own seat, and the friend's stays free", async ({
  page,
  context,
  guest,
  server,
}) => {
  const link = await create(page, `http://${server}/battleships/`);
  const again = await open(await context.newPage(), link);
  await button(again, "Join").click();
  await expect(again.locator(".tip")).toHaveText(/Waiting for your friend/);
  await open(guest, link);
  await expect(guest.locator(".tip")).toHaveText(/You play Jarnaby/);
});

test("two people at one computer can take a seat each", async ({ page, context, server }) => {
  const link = await create(page, `http://${server}/battleships/`);
  const friend = await open(await context.newPage(), link);
  await button(friend, "Take the other seat").click();
  await expect(friend.locator(".tip")).toHaveText(/You play Jarnaby/);
});

test("a shot on a stalled connection is said to be held up, and then lands", async ({ page, guest, server }) => {
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      send(message) {
        if (message.includes("fire") && !window.hasStalled) window.hasStalled = true;
        else super.send(message);
      }
    };
  });
  await begin(page, guest, server);
  await square(page, "B7").click();
  await expect(page.locator(".tip")).toHaveText(/connection is lost/, { timeout: 20_000 });
  await expect(shotsAt(guest, "yours")).toHaveCount(1);
});

/** Returns a function that cuts the page's connection, or restores it. */
async function cuttable(page) {
  let [isCut, socket] = [false];
  await page.routeWebSocket(/match/, (route) => {
    socket = route;
    if (isCut) route.close();
    else route.connectToServer();
  });
  return (cut) => {
    isCut = cut;
    return cut && socket.close();
  };
}

test("a dialog does what it said, or closes when its reason has gone", async ({ page, guest, server }) => {
  const cut = await cuttable(page);
  await begin(page, guest, server);
  await square(page, "B7").click();
  await expect(shotsAt(guest, "yours")).toHaveCount(1);
  for (const [control, dialog, isCut] of [
    ["Start screen", "Leave this match?", true],
    ["Start screen", "Step away?", false],
    ["Surrender", "Surrender?", true],
  ]) {
    await button(page, control).press("Enter");
    await expect(page.getByRole("dialog", { name: dialog })).toBeVisible();
    await cut(isCut);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await button(page, "Start screen").press("Enter");
  await button(page, "Yes, step away").press("Enter");
  await cut(false);
  await button(page, "Play a friend").press("Enter");
  await page.getByRole("button", { name: /^Rejoin/ }).press("Enter");
  await expect(page.locator(".tip")).toHaveText("Jarnaby is taking aim.");

  await button(page, "Surrender").press("Enter");
  await button(guest, "Surrender").press("Enter");
  await button(guest, "Yes, surrender").press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(".verdict h2")).toHaveText("Victory!");
});

test("the invitation goes when the friend comes, who can change browsers while placing", async ({
  page,
  guest,
  visitor,
  server,
}) => {
  const link = await create(page, `http://${server}/battleships/`);
  await button(page, "Start screen").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Nobody has joined yet");
  await button(page, "Stay").press("Enter");
  await button(page, "Ready").press("Enter");
  await button(page, "Invite").press("Enter");
  await open(guest, link);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(said(page)).toHaveText(/Your friend is here/);
  await expect(page.locator(".game:focus-within")).toBeVisible();

  await guest.close();
  await expect(page.locator(".tip")).toHaveText(/lost the connection/);
  await button(page, "Invite").press("Enter");
  await button(await open(await visitor(), link), "Ready").click();
  await expect(page.locator(".tip")).toHaveText("Your shot.");
});

test("a reload with no connection rejoins by itself, and an invitation doesn't hide the loss", async ({
  page,
  server,
}) => {
  const cut = await cuttable(page);
  await create(page, `http://${server}/battleships/`);
  await cut(true);
  await reload(page);
  await expect(page.locator(".notice")).toContainText("The connection is lost");
  await cut(false);
  await button(page, "Invite").press("Enter");
  await expect(page.locator(".notice")).toBeHidden();
  await expect(page.getByRole("dialog")).toBeVisible();
  await cut(true);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a restarted server is not blamed on the code, live or after a reload", async ({ page, guest }) => {
  const { address, stop } = await serve("0");
  const link = await begin(page, guest, address);
  await guest.goto("about:blank");
  await stop();
  const restarted = await serve(address.split(":")[1]);
  try {
    await expect(page.locator(".notice")).toContainText("The server no longer has this match");
    await open(guest, link);
    await expect(guest.locator(".friend .fault")).toContainText("The server no longer has this match");
  } finally {
    await restarted.stop();
  }
});

test("a server that has gone is not tried for ever, and the seat is kept", async ({ page, guest }) => {
  await page.clock.install();
  const { address, stop } = await serve("0");
  await begin(page, guest, address);
  await stop();
  while (await page.locator(".notice").isHidden()) await page.clock.fastForward(2000);
  await expect(page.locator(".notice")).toContainText("has stopped answering");
  await button(page, "Play a friend").press("Enter");
  await expect(page.getByRole("button", { name: /^Rejoin/ })).toBeVisible();
});
