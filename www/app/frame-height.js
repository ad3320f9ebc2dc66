// Asks the page around a frame for a height, in Canvas's way and in H5P's.

const greet = () => parent.postMessage({ context: "h5p", action: "hello" }, "*");

export function reportHeight() {
  let reported = 0;
  const report = () => {
    // It depends on the width alone, or the frame would grow without end. A narrower frame is taller, so the scroll bar
    // that a taller frame brings can't switch it back.
    const height = innerWidth < 720 ? 640 : 560;
    if (height === reported) return;
    reported = height;
    parent.postMessage(JSON.stringify({ subject: "lti.frameResize", height }), "*");
    parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
  };
  addEventListener("resize", report);
  // H5P's resizer may load after us. It then says `ready`, and it answers `hello` whenever it is there.
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.context !== "h5p") return;
    if (data.action === "ready") greet();
    if (data.action !== "hello") return;
    reported = 0;
    report();
  });
  greet();
  report();
}
