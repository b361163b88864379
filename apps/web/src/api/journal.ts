import { readExports, readJournal } from "@countonce/pipeline/books";
import { z } from "zod";
import { database } from "../data/database.ts";
import { wholeNumber } from "../data/parameters.ts";
import { exportBody, journalBody } from "./bodies.ts";
import { json, type Operation } from "./operation.ts";

export const JOURNAL_OPERATIONS: Operation[] = [
  {
    id: "list_exports",
    method: "GET",
    path: "/api/exports",
    summary: "Who exported what to the books, the latest first",
    query: z.object({}),
    responses: {
      200: {
        description: "Every export, with those that are void.",
        body: z.object({ rows: z.array(exportBody) }),
      },
    },
    answer: async () => json({ rows: await readExports(database()) }),
  },
  {
    id: "read_export",
    method: "GET",
    path: "/api/exports/{number}",
    summary: "One export, with its lines",
    query: z.object({}),
    responses: {
      200: { description: "The export, even if it is void. Look at `voided_at`.", body: journalBody },
    },
    async answer({ subject }) {
      const { books: _books, ...journal } = await readJournal(database(), wholeNumber(subject, "export"));
      return json(journal);
    },
  },
];
