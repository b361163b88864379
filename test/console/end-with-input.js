// Loaded into a console that outlives the hooks of its tests. Its input closes however the tests' process ends.
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.stdin.on("end", process.exit).resume().unref();
