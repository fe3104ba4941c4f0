export default {
  compilerOptions: {
    discloseVersion: false,
    // Every styled element carries this name, so its length counts against a lesson's budget.
    cssHash: ({ hash, filename }) => `s${hash(filename).slice(-5)}`,
  },
};
