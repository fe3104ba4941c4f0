// The games in content/games/, by their ids. These modules are made by build/published-plugin.ts.

declare module 'virtual:published/games' {
  const loaders: Record<string, () => Promise<import('../engine/game.ts').Game>>;
  export default loaders;
}

declare module 'virtual:published/parts' {
  const loaders: Record<string, () => Promise<import('../site/game-ui.ts').GameParts>>;
  export default loaders;
}
