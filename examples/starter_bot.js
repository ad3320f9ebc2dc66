// A bot to start from. It calls at every bark, which loses most hunts.

function choose(turn, routes) {
  const { status, history } = turn;
  // A daze hides your location, but the history still ends with it.
  const here = status.location ?? history.at(-1);
  const connected = routes.filter((ends) => ends.includes(here)).map(([a, b]) => (a === here ? b : a));
  const action = status.barking ? "call" : "fly";
  return `${action} ${pick(connected)}`;
}

// Unlike Math.random, these dice roll the same series each time that the bot starts.
let dice = 1;
function pick(choices) {
  dice = (dice * 48271) % 2147483647;
  return choices[Math.floor((dice / 2147483647) * choices.length)];
}

async function main() {
  const { createInterface } = await import("node:readline");
  let routes;
  for await (const line of createInterface({ input: process.stdin })) {
    const turn = JSON.parse(line);
    if (turn.event === "started") routes = turn.rules.routes;
    // This is the answer. Print anything else with console.error.
    if (turn.status.phase === "playing") console.log(choose(turn, routes));
  }
}

main();
