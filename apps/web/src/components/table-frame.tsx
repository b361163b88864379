"use client";

import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from "react";
import classes from "./table.module.css";

/** Makes its table's rows wrap where they do not fit. The style sheet guesses that from `columns`, and this measures it. */
export function TableFrame({ columns, children }: { columns: number; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function measure(): void {
      const element = frame.current;
      element?.removeAttribute("data-overflows");
      element?.toggleAttribute("data-overflows", element.scrollWidth > element.clientWidth + 1);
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
