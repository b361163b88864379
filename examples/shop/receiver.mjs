// Stands in for Slack or your own service: prints the text of each alert that is posted to it.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const { port } = new URL(process.env.COUNTONCE_ALERT_WEBHOOK);

createServer(async (request, response) => {
  const { kind, text } = await json(request).catch(() => ({}));
  if (text) process.stdout.write(`[${kind}] ${text}\n`);
  response.end();
}).listen(port, "127.0.0.1");
