"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";
import { useHealth } from "./health.tsx";

/** Reads the page again while it is in view, keeping scroll, focus and whatever has been typed. */
export function Refresh({ everyMs }: { everyMs: number }): null {
  const router = useRouter();
  const [refreshing, startRefresh] = useTransition();
  // Next leaves the page if a refresh is refused, as by a proxy or when the sign-in has ended.
  const paused = useHealth()?.state === "no_console" || refreshing;
  useEffect(() => {
    if (paused) return;
    const timer = setInterval(() => document.hidden || startRefresh(() => router.refresh()), everyMs);
    return () => clearInterval(timer);
  }, [router, everyMs, paused]);
  return null;
}
