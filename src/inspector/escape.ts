/** Makes text safe inside an element or a double-quoted attribute. */
export const escape = (text: string): string =>
  text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
