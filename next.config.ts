import type { NextConfig } from 'next';

export default function nextConfig(phase: string): NextConfig {
  return {
    poweredByHeader: false,
    agentRules: false,
    devIndicators: false,
    // The development server would ask a registry about upgrades, and nothing here phones home.
    experimental: phase === 'phase-development-server' ? { agentUpgrade: false, mcpServer: false } : {},
    serverExternalPackages: ['proper-lockfile'],
    // Goes into the service worker's address, so that each build replaces the stored offline page.
    env: { BUILD_STAMP: String(Date.now()) },
    images: { unoptimized: true },
    // `npm test` checks types, so a build need not.
    typescript: { ignoreBuildErrors: true },
    outputFileTracingRoot: import.meta.dirname,
    turbopack: { root: import.meta.dirname },
  };
}
