// `snake-server` and the desktop game, as processes on loopback. $SNAKE_SERVER and $SNAKE are their binaries.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

// Starts a process that ends with the test.
function start(t, program, args, options) {
  const child = spawn(program, args, options);
  t.after(() => child.kill());
  return child;
}

// Serves the site and its rooms, and gives the process and the site's address.
export async function startServer(t) {
  const args = ["--site", process.env.SITE, "--port", "0", "--quiet"];
  const child = start(t, process.env.SNAKE_SERVER, args, { stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface({ input: child.stderr }), "line");
  return { child, url: `${line.replace("listening on ", "")}/` };
}

// Opens the desktop game on an X server of its own, and gives a function that presses a real key in it.
export async function startDesktop(t, ...args) {
  // The game connects twice, and an X server that resets in between refuses the second time.
  const xArgs = ["-noreset", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x400x24"];
  const x = start(t, "Xvfb", xArgs, { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface({ input: x.stdout }), "line");
  const env = { ...process.env, DISPLAY: `:${display}` };
  start(t, process.env.SNAKE, args, { env, stdio: "ignore" });
  // With no window manager, keys go to the window under the pointer.
  return (key) => execFileSync("xdotool", ["mousemove", "5", "5", "key", key], { env });
}
