// Left alone, the bundler cuts a lesson's script into some forty pieces, which costs a tenth more
// to download. These groups are what every page with a game loads anyway. Earlier ones choose first.
const GROUPS = {
  basics: /src\/site\/\w+\/(links|storage|locale|translate)\.ts|course\/progress|preload-helper/,
  svelte: /node_modules\/svelte\/|src\/site\/widgets\/(Icon|Dialog)\.svelte/,
  inspector:
    /src\/(core\/|games\/(parts|cards\/rules\/shuffle)\.ts|site\/MoveBar|course\/(Hints|Prose|measure)|inspector\/(?!editor\/|edits\.|DataTree))/,
  cards: /src\/games\/cards\/(?!ui\/StackPicker)/,
  blackjack: /src\/games\/blackjack\/(?!odds\/|lab\/|ui\/(Arrange|SeatSetup|Adviser|Standings))/,
  banqi: /src\/games\/banqi\/(?!engine\/|ui\/(Arrange|Editor|Thinker|Candidates))/,
};

export const chunkGroups = Object.entries(GROUPS).map(([name, test], index) => ({
  name,
  test,
  priority: 99 - index,
}));
