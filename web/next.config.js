/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  // One page, routed by its URL's fragment, with relative assets: the same files then work under any path.
  assetPrefix: '.',
  // `pnpm types` checks them, and a user's first `pnpm web` need not wait for that.
  typescript: { ignoreBuildErrors: true },
  generateBuildId: () => 'site',
};
