import { z } from "zod";
import { problemBody } from "./bodies.ts";
import type { Operation } from "./operation.ts";
import { PROBLEM_TYPE } from "./problem.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** As input, so that a parameter is described as it is sent, and a body may gain keys. */
function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function describeResponse(status: string, description: string, body: z.ZodType): object {
  const location = { Location: { description: "The run's address.", schema: { type: "string" } } };
  return {
    description,
    ...(status === "202" && { headers: location }),
    content: { [status.startsWith("2") ? "application/json" : PROBLEM_TYPE]: { schema: jsonSchemaOf(body) } },
  };
}

function describeOperation({ id, takesFile, path, summary, query, responses }: Operation): object {
  const placeholder = /\{(\w+)\}/.exec(path)?.[1];
  const { properties = {}, required = [] } = jsonSchemaOf(query);
  const answers = { ...responses, default: { description: "Any other error.", body: problemBody } };
  return {
    operationId: id,
    summary,
    parameters: [
      ...(placeholder ? [{ name: placeholder, in: "path", required: true, schema: { type: "string" } }] : []),
      ...Object.entries(properties).map(([name, property]) => {
        const { description, ...schema } = property as JsonSchema;
        return { name, in: "query", required: required.includes(name), description, schema };
      }),
    ],
    ...(takesFile && {
      requestBody: {
        description: "The file itself. Its format is told from its bytes.",
        required: true,
        content: { "application/octet-stream": { schema: { type: "string", format: "binary" } } },
      },
    }),
    responses: Object.fromEntries(
      Object.entries(answers).map(([status, { description, body }]) => [
        status,
        describeResponse(status, description, body),
      ]),
    ),
  };
}

export function openApiDocument(operations: readonly Operation[]): object {
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    const { path, method } = operation;
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(operation) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "countonce", version: process.env.COUNTONCE_BUILD ?? "source" },
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "A key, or COUNTONCE_TOKEN" },
      },
    },
    // A console on loopback may need no sign-in.
    security: [{ token: [] }, {}],
    paths,
  };
}
