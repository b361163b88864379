import { ActorProvider } from "../components/actor.tsx";
import { reader } from "../data/actor.ts";
import "@mantine/core/styles.css";
import "@mantine/charts/styles.css";
import "./global.css";
import {
  ColorSchemeScript,
  MantineProvider,
  type MantineThemeOverride,
  mantineHtmlProps,
} from "@mantine/core";
import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { HealthProvider } from "../components/health.tsx";
import { Shell } from "../components/shell.tsx";
import { NONCE_HEADER } from "../server/request-headers.ts";

export const metadata: Metadata = { title: { default: "countonce", template: "%s · countonce" } };

const THEME: MantineThemeOverride = {
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: 6,
  respectReducedMotion: true,
  fontFamily: "system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif",
  fontSizes: { xs: "0.8125rem" },
  components: { InputWrapper: { defaultProps: { withAsterisk: false } } },
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const nonce = (await headers()).get(NONCE_HEADER) ?? undefined;
  return (
    <html lang="en" {...mantineHtmlProps}>
      <head>
        <ColorSchemeScript defaultColorScheme="auto" nonce={nonce} />
      </head>
      <body>
        <MantineProvider theme={THEME} defaultColorScheme="auto">
          <HealthProvider>
            <ActorProvider actor={await reader().catch(() => null)}>
              <Shell>{children}</Shell>
            </ActorProvider>
          </HealthProvider>
        </MantineProvider>
      </body>
    </html>
  );
}
