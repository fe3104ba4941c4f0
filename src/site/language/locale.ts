export const LOCALES = {
  en: { tag: 'en', name: 'English', short: 'EN' },
  'zh-tw': { tag: 'zh-TW', name: '繁體中文', short: '繁' },
  'zh-cn': { tag: 'zh-CN', name: '简体中文', short: '简' },
};

export type Locale = keyof typeof LOCALES;

export const ALL_LOCALES = Object.keys(LOCALES) as Locale[];

/** Every language, those nearest to `wanted` first. */
export function nearestLocales(wanted: Locale): Locale[] {
  const akin = ALL_LOCALES.filter((other) => other.slice(0, 2) === wanted.slice(0, 2));
  return [wanted, ...akin, ...ALL_LOCALES];
}
