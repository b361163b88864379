"use client";

import { NativeSelect, TextInput } from "@mantine/core";
import { createContext, type ProviderProps, type ReactNode, use } from "react";

export type Field =
  | { type: "text" | "date" | "search"; name: string; label: string; placeholder?: string; width?: number }
  | {
      type: "select";
      name: string;
      label: string;
      unset: string;
      options: readonly (string | { value: string; label: string })[];
    }
  /** Set by something else on the page, and only carried along. */
  | { type: "hidden"; name: string };

/** By filter, what was typed and why it is left out. */
export type Mistakes = Record<string, { value: string; message: string }>;

const MistakesContext = createContext<Mistakes>({});

export function MistakesProvider(props: ProviderProps<Mistakes>): ReactNode {
  return <MistakesContext {...props} />;
}

export function FilterInput({ field, value: given = "" }: { field: Field; value?: string }): ReactNode {
  const mistake = use(MistakesContext)[field.name];
  if (field.type === "hidden") return <input type="hidden" name={field.name} value={given} />;
  const value = mistake?.value ?? given;
  const common = {
    name: field.name,
    label: field.label,
    defaultValue: value,
    size: "xs",
    error: mistake !== undefined,
  };
  if (field.type === "select") {
    // A value that a link set stays chosen, though the list lacks it.
    const isListed =
      value === "" ||
      field.options.some((option) => (typeof option === "string" ? option : option.value) === value);
    return (
      <NativeSelect
        {...common}
        maw="min(13.75rem, 100%)"
        data={[{ value: "", label: field.unset }, ...field.options, ...(isListed ? [] : [value])]}
      />
    );
  }
  return <TextInput {...common} type={field.type} placeholder={field.placeholder} w={field.width ?? 140} />;
}
