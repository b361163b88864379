import type { ReactNode } from "react";
import classes from "./file-drop.module.css";

interface Props {
  label: string;
  description: string;
  multiple?: boolean;
  required?: boolean;
  /** What the input is to hold, where files can be taken off a list. */
  files?: File[];
  onChange(files: File[]): void;
}

export function FileDrop({ label, description, files, onChange, ...input }: Props): ReactNode {
  function keepOnly(element: HTMLInputElement | null): void {
    if (!element || !files || element.files?.length === files.length) return;
    const kept = new DataTransfer();
    for (const file of files) kept.items.add(file);
    element.files = kept.files;
  }
  return (
    <label className={classes.file}>
      {label}
      <small>{description}</small>
      <input
        type="file"
        {...input}
        ref={keepOnly}
        onChange={({ target }) => onChange([...(target.files ?? [])])}
      />
    </label>
  );
}
