"use client";

import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from "react";
import classes from "./table.module.css";

/** A table that does not fit gets smaller text, and then wraps its rows. Until this has measured it, the style sheet guesses from `columns`. */
export function TableFrame({ columns, children }: { columns: number; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function measure(): void {
      const element = frame.current;
      for (const fit of ["loose", "tight", "wrapped"]) {
        element?.setAttribute("data-fit", fit);
        if (!element || element.scrollWidth <= element.clientWidth + 1) return;
      }
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  return (
    <div
      ref={frame}
      className={classes.scroller}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: without scripts, a keyboard must be able to scroll a wide table
      tabIndex={0}
      style={{ "--columns": columns } as CSSProperties}
    >
      {children}
    </div>
  );
}
