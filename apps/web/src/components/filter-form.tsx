"use client";

import Form from "next/form";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useCallback } from "react";
import classes from "./filters.module.css";

// The answer to Apply draws the form anew, often in another place of the page, and someone may be typing in it by then.
// So what they changed since Apply is kept here, outside React, from the old form's last moment to the new one's first.
let applied: URLSearchParams | undefined;
let left: { values: URLSearchParams; focused: Element | null } | undefined;

function valuesOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

function carryOver(form: HTMLFormElement, search: string): void {
  // After a link such as Clear, the address alone says what the form holds.
  if (!left || applied?.toString() !== search) return;
  for (const [name, value] of left.values) {
    const field = form.elements.namedItem(name);
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    if (value !== applied.get(name)) field.value = value;
    const old = left.focused;
    if (old?.getAttribute("name") !== name) continue;
    field.focus();
    if (field instanceof HTMLInputElement && old instanceof HTMLInputElement && old.selectionStart !== null)
      field.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}

/** Shows the filters of the address, except for what was typed while they were being applied. */
export function FilterForm({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const search = useSearchParams().toString();
  const keepTyping = useCallback(
    (form: HTMLFormElement | null) => {
      if (!form) return;
      carryOver(form, search);
      [applied, left] = [undefined, undefined];
      return () => {
        left = applied && { values: valuesOf(form), focused: document.activeElement };
      };
    },
    [search],
  );
  return (
    <Form
      key={search}
      ref={keepTyping}
      onSubmit={({ currentTarget }) => {
        applied = valuesOf(currentTarget);
      }}
      action={path}
      prefetch={false}
      aria-label="Filters"
      className={classes.filters}
    >
      {children}
    </Form>
  );
}
