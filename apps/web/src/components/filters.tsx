import { readSources } from "@countonce/db/reads";
import { figureNamed, labelOfSplit } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { database } from "../data/database.ts";
import type { Query } from "../data/parameters.ts";
import { href } from "../links.ts";
import { FilterForm } from "./filter-form.tsx";
import { type Field, FilterInput } from "./filter-input.tsx";
import classes from "./filters.module.css";
import { FileText, Link } from "./text.tsx";

export type { Field };

export const GROUP_FIELDS: Field[] = [
  { name: "from", label: "From", type: "date" },
  { name: "to", label: "To", type: "date" },
  { name: "channel", label: "Channel", type: "text" },
  { name: "currency", label: "Currency", type: "text", width: 80 },
];

export async function sourceField(unset = "All"): Promise<Field> {
  const sources = await readSources(database());
  return { name: "source", label: "Source", type: "select", unset, options: sources.map(({ name }) => name) };
}

export function momentField(name: string, label: string): Field {
  return { name, label, type: "text", placeholder: "Run, date or time", width: 150 };
}

function describeFilter(name: string, value = ""): string {
  if (name === "where")
    return [...new URLSearchParams(value)]
      .map(([dimension, own]) => `${labelOfSplit(dimension)}: ${own || "none"}`)
      .join(", ");
  const label = labelOfSplit(name);
  if (name === "account") return `${label}: ${figureNamed(value).label}`;
  return value === "true" ? `Only ${label.toLowerCase()}` : `${label}: ${value}`;
}

interface Props {
  path: string;
  query: Query;
  list: { filters: { shape: object } };
  fields: Field[];
}

/** A plain form, so filters live in the URL. One that a link set, and that has no field, is still shown. */
export function Filters({ path, query, list, fields }: Props): ReactNode {
  const active = Object.keys(list.filters.shape).filter((name) => query[name] !== undefined);
  const others = active.filter((name) => !fields.some((field) => field.name === name));
  return (
    <FilterForm path={path}>
      {fields.map((field) => (
        <FilterInput key={field.name} field={field} value={query[field.name]} />
      ))}
      <Button type="submit" variant="default" size="xs">
        Apply
      </Button>
      {others.map((name) => (
        <span key={name} className={classes.other}>
          <input type="hidden" name={name} value={query[name]} />
          <FileText>{describeFilter(name, query[name])}</FileText>
          <Link
            href={href(path, { ...query, [name]: null, after: null })}
            aria-label={`Remove the filter ${name.replaceAll("_", " ")}`}
          >
            ×
          </Link>
        </span>
      ))}
      {active.length > 0 && (
        <Link href={path} className={classes.clear}>
          Clear
        </Link>
      )}
    </FilterForm>
  );
}
